# Ours. Choices that a poor player may overlook.

tactics:
  go_first:
    answer: starter
    is: side
    why: "{side} wants the first Turn."
  recon_wish: {answer: wish, is: 4, why: A head start is worth more than a look.}
  head_start:
    answer: moved_up
    score: 10 - option.dash - 5 * one_if(option.marksman)
    why: "{option} is slow, and gets a head start."
  drain: {answer: healed, score: option.damage - given if option == self.parent or mapped else none}
  best_parry: {answer: parry, score: option.AP + option.smash + option.frenzy / 2}
  cover_up:
    answer: reply
    levels: [normal, hard]
    when: hits_from(3, victim.SV) > hits_from(victim.fight_dice, victim.FI) + 0.6
    is: survive
    why: "{victim} is better at living than at fighting."
  use_the_kit:
    answer: [loaded, dosed]
    when: not actor.laden
    is: true
    why: There is no sense in saving it.
