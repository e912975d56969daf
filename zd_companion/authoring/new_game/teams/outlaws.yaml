format: 1
game: tiny-duel
name: Outlaws
units:
  - {name: Ada, stats: {aim: 3, grit: 2}}
  - {name: Bo, stats: {aim: 2, grit: 3}, upgrades: [scope]}
