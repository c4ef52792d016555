# What a part of a name was taken for: [English, Japanese, Chinese]. Braces mark what is filled in.
taken_for: ["The {0} {1!r} is taken for {2}.", "「{1}」は「{2}」として扱いました。", "已将“{1}”视为“{2}”。"]
