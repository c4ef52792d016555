"""Maps the top-level assets/ folder into the package; all other metadata is in pyproject.toml."""

from setuptools import find_packages, setup

setup(
    packages=[*find_packages(include=["gakumas_acme*"]), "gakumas_acme_assets"],
    package_dir={"gakumas_acme": "gakumas_acme", "gakumas_acme_assets": "assets"},
    package_data={"gakumas_acme_assets": ["**/*"]},
    include_package_data=False,  # Otherwise it warns that each folder of assets looks like a forgotten package.
)
