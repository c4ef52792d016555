version: 1
name: from_the_pack
max_stamina: 30
turns: [vocal 500%, dance 400%, visual 300%, vocal 500%, dance 400%]
deck: [Encore+, {id: Encore, upgrade: 2, customisation: [2]}, アピールの基本, 表現の基本, 挑戦, 表情の基本]
items: [Metronome]
drinks: [Espresso]
gimmicks: tough_crowd
clear: 600
