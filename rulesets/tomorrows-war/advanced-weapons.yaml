# Advanced weapons, p.76 and p.105. Fired apart from the rifles, each Tech Level adds an effect.

derived:
  advanced: self.Type if self.AP >= 2 and self.parent.infantry else 0
  is_ballistic: self.advanced == 1
  is_laser: self.advanced == 2
  is_gauss: self.advanced == 3
  is_energy: self.advanced == 4
  pooled_dice: 1 if self.is_ballistic or self.is_gauss else 0
  pooled_pierce: 1 if self.is_energy else 0
  solo_dice: 1 if self.advanced and (self.tech == 3 or not self.is_laser) else 0
  solo_pierce:
    cases:
      not self.parent.infantry: max(0, self.Type - 2)
      self.is_energy: self.tech - 1
      self.is_gauss and self.tech >= 2: 1
      else: 0
  anti_tank: self.AT + (1 if (self.is_ballistic or self.is_gauss) and self.tech == 3 else 0)
  damage_bonus:
    cases:
      (self.is_ballistic or self.is_laser) and self.tech >= 2: 1
      self.Type == 2 and not self.parent.infantry: 1
      else: 0
