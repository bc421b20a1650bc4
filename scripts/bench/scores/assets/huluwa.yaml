- id: level-two-frog-misplaced
  rule: levels
  about: In the level with index 2 the frog starts one cell too far left.
  replace: "'........f...c"
  with: "'.......f....c"
- id: scorpion-one-high
  rule: footprints
  about: The scorpion is only one cell high.
  replace: "'sS'.includes(symbol)"
  with: "'s'.includes(symbol)"
- id: right-edge-ignores-width
  rule: edges
  about: A wide unit may hang over the right edge.
  replace: unit.x + dx + unit.width > 10
  with: unit.x + dx > 9
- id: corner-step-accepted
  rule: edges
  about: A step that leaves the field on both axes is logged and accepted as standing still.
  replace: if (offX && offY) return undefined;
  with: "if (offX && offY) return { b: -1, x: unit.x, y: unit.y };"
- id: no-slide-along-top-or-bottom
  rule: edges
  about: A step blocked by the top or bottom edge loses its sideways part too.
  replace: "(offX ? 0 : dx)"
  with: "(offX || offY ? 0 : dx)"
- id: standing-still-refused
  rule: moving
  about: The step (0, 0) is treated as illegal.
  replace: if (offX && offY) return undefined;
  with: if ((offX && offY) || (dx === 0 && dy === 0)) return undefined;
- id: scan-row-by-row
  rule: meeting
  about: The destination is scanned row by row.
  replace: "[x + Math.floor(cell / unit.height), y + (cell % unit.height)]"
  with: "[x + (cell % unit.width), y + Math.floor(cell / unit.width)]"
- id: ally-reported-as-nobody
  rule: allies
  about: Meeting an ally leaves the unit in place but counts as b = -1.
  replace: if (b >= 0) return { b, enemy
  with: |-
    if (b >= 0 && units[b].good === unit.good) return { b: -1, x: unit.x, y: unit.y };
        if (b >= 0) return { b, enemy
- id: only-actor-flag-checked
  rule: fights
  about: Only the actor's death needs an enemy, so a line may kill the ally that was met.
  replace: (flags.includes(true) && !seen.enemy)
  with: ((flags[0] || (flags[1] && b < 0)) && !seen.enemy)
- id: double-death-kills-actor-only
  rule: fights
  about: When both fighters die, only the actor is removed.
  replace: filter((_, index) => flags[index])
  with: filter((_, index) => index === flags.indexOf(true))
- id: dead-can-act
  rule: the-dead
  about: A line whose actor is dead is accepted.
  replace: units[a]?.alive && look
  with: units[a]?.x !== undefined && look
- id: dead-inserted-one-late
  rule: numbering
  about: A dead unit is put back one place too far, behind the first entry that is not dead.
  replace: each.dead).length, 0, unit)
  with: each.dead).length + 1, 0, unit)
- id: good-wins-when-both-gone
  rule: ending
  about: Good wins when both sides are wiped out.
  replace: "good === 0 ? 'evil wins' : evil === 0 ? 'good wins'"
  with: "evil === 0 ? 'good wins' : good === 0 ? 'evil wins'"
- id: negative-delay-refused
  rule: log-format
  about: An action line with a negative delay is called illegal.
  replace: /^-?\d+ \d+ -?\d+(
  with: /^\d+ \d+ -?\d+(
- id: illegal-line-one-low
  rule: report
  about: The number of an illegal action line does not count the header.
  replace: bad + 2
  with: bad + 1
- id: evil-win-spelling
  rule: report
  about: The result evil wins is printed as evil win.
  replace: "'evil wins'"
  with: "'evil win'"
- id: unit-printed-y-first
  rule: report
  about: Each living unit is printed with y before x.
  replace: ${symbol} ${x} ${y}
  with: ${symbol} ${y} ${x}
- id: battle-stops-at-last-monster
  rule: whole-battle
  about: The battle stops while one evil unit is still alive.
  replace: count(units, false) > 0
  with: count(units, false) > 1
- id: chances-not-swapped
  rule: death-chances
  about: When an evil unit attacks, the two chances are not swapped.
  replace: PERCENT[theirs + own]?.toReversed()
  with: PERCENT[theirs + own]
- id: brother-frog-chance-typo
  rule: death-chances
  about: A brother dies against a frog 50% of the time instead of 15%.
  replace: "cf: [15, 80]"
  with: "cf: [50, 80]"
