- name: steady
  max_stamina: 32
  turns: [vocal 620%, dance 480%, visual 350%, dance 480%, {color: vocal, percent: 620.5}]
  deck: [アピールの基本, アピールの基本, 表現の基本, 軽い足取り+, {id: p_card-01-men-2_035, upgrade: 1}]
  drinks: [初星水]
  clear: 300
- version: 1
  plan: logic
  max_stamina: 30
  stamina: 24
  turns: [vocal, vocal, vocal, vocal, vocal, vocal]
  deck: [アピールの基本, 意識の基本, 気分転換, 本番前夜, えいえいおー+, リスタート]
  items: [ひみつ特訓カーデ+]
  clear: 40
  perfect: 90
