# Mutants that cannot change an answer, by name. A star stands for any text.
- reason: It charges nothing, and is there for `staffwork rules` to print.
  mutants:
    - "next-war-iran * charge [option *]: *: no VP. => struck out"
    - "next-war-iran 16.3 charge [option 16.3]: * => struck out"
    - "next-war-iran 16.13.3.1 charge [option 16.13.3.1]: * => struck out"

- reason: No other list has its subject, and it has no count, so only a repeated member could be found in it.
  mutants:
    - "next-war-iran 17.5.* roster: counters of Saudi Arabia => falsified"
    - "next-war-iran 17.5.* roster: counters of Qatar => falsified"
    - "next-war-iran 17.5.* roster: counters of UAE => falsified"
    - "next-war-iran 17.5.* roster: counters of Oman => falsified"

- reason: The book has no whole list of these, so the scenarios' lists are only searched for repeats.
  mutants:
    - "next-war-iran 17.* roster: Iranian HQs and helicopters => falsified"
    - "next-war-iran 17.* roster: US ships, troops and helicopters => falsified"

- reason: The 99 stands for no limit, and another limit holds the option to three at most.
  mutants:
    - "next-war-iran 16.* limit: * needs * => bound.* one more than 99 if *"

- reason: The rules ask only whether this count is above zero.
  mutants:
    - "next-war-insurgency 2.3 charge [*]: The * attackers are counted. => 0.0 one more"
    - "next-war-insurgency 2.3.4 charge [*]: The evaders are counted. => 0.0 one more"
    - "next-war-insurgency 2.4.1.1 charge [ambush]: * => 0.0 one more"
    - "next-war-insurgency 6.2.1.2 charge [early flip back]: * => 0.0 one more"
    - "next-war-iran 5.5.2.4 charge [transfer to the *]: * => 2.0 one more"
    - "next-war-iran 6.4 charge [*]: * => 0.* one more than 1 if *"
    - "next-war-iran 13.5 charge [support]: * => * one more than 1 if *"
    - "next-war-iran 14.3.3.1 charge [Allied nuclear attack *]: * => 1.0 one more"

- reason: It moves the point at which the larger of two numbers is chosen, where both give the same.
  mutants:
    - "enduring-freedom 22.2 charge [strike]: * => 0.0 stricter by one: *"
    - "next-war-insurgency 6.5 limit: A unit takes one of * => bound.0 stricter by one: *"
    - "next-war-insurgency 6.5 case: Striking a unit * => amount.* stricter by one: (1*air strikes*"
    - "next-war-iran 16.1.1 limit: The option is taken, * => bound.0 stricter by one: *"
    - "next-war-iran 17.2.1.2 charge [*]: * => 0.0 stricter by one: *"

- reason: Only an aircraft is ever in a tasking box, and any ground unit in a Staging Area can refit there already.
  mutants:
    - "enduring-freedom 12.1 permission [refit]: An aircraft can refit in * => holds.1 without is(type(unit), 'air')"

- reason: A FOB stands only in a zone (11.2), and the case for a Staging Area comes first.
  mutants:
    - "enduring-freedom 19.3(2) case: With * => when.1 without is(area(place), 'zone')"

- reason: It widens a limit to places where the order is refused in any case, and so weighs nothing.
  mutants:
    - "enduring-freedom 23.4 limit: It is bought once a battle. => where.1 stricter by one: *"

- reason: An ROK division is on the chart whatever its ratings.
  mutants:
    - "next-war-insurgency 5.1.1 permission [new battalions]: * => holds.* by one: (*1*attack(unit) + *6) <= 0"

- reason: It changes the weight only of an order that is refused in any case, and a refused order weighs nothing.
  mutants:
    - "next-war-iran 5.5.3.1 charge [* SSM site]: * => 2.2 looser by one: (-1*column(target) + 36) <= 0"
    - "next-war-iran 13.4 limit: * => load.* stricter by one: (-1*Oman aircraft on a strike *"

- reason: It changes the half of a rule that is for the other sort of game, Standard or Advanced.
  mutants:
    - "next-war-iran 17.3.2 *: In an Advanced game, * => holds.* le0((-1*times taken(16.13.*"
    - "next-war-iran 17.3.2 *: In an Advanced game, * => holds.* by one: (-1*times taken(16.13.*"
    - "next-war-iran 16.13 ban [arrive]: * => holds.20 without Not(Or(is(scenario(), 'strategic-surprise'), *"
    - "next-war-iran 16.13 *: In a Standard game, * => holds.* by one: (1*the intervention level that a unit needs*"
    - "next-war-iran 5.5.3.3.1 limit: * => load.0 one more than 0 if *"
    - "next-war-iran 5.5.3.3.1 limit: * => bound.* by one: (-1*intervention level(*"

- reason: What is left out follows from the rest. A Gulf Ally's box is in play, and every order comes after turn 0.
  mutants:
    - "next-war-iran 8.4.1 fault: * => holds.1 without Not(Or(is(area(place), 'off'), is(area(place), 'eliminated')))"
    - "next-war-iran 5.4 limit: * => bound.* without Not(le0((1*turn() + 1*turns passed(movement) + 0)))"

- reason: The 99 stands for never, and no scenario reaches turn 98.
  mutants:
    - "next-war-iran 8.1 fault: Nor is a unit * => holds.10 looser by one: (-1*the turn on which a unit arrives(unit) + 99) <= 0"

- reason: A level of victory is reported only when it is sure, which it never is without the VP.
  mutants:
    - "next-war-iran 17.* effect: A lead of * => holds.2 without VP stated()"

- reason: Where the two branches are equal either will do, and a sum keeps no part of weight zero.
  mutants:
    - "logic evaluate.py extreme: yes <= no => yes < no"
    - "logic evaluate.py extreme: yes >= no => yes > no"
    - "logic evaluate.py extreme: weight > 0 => weight >= 0"

- reason: It gives up a saving of time, and comes to the same result.
  mutants:
    - "logic evaluate.py _replaced: node if not changed else * => all_of(kept) if kind is And else any_of(kept)"
    - "logic evaluate.py _replaced: False => True"
    - "logic evaluate.py _replaced: node if first is parts[0] and * => _OF_TWO[kind](first, second)"
    - "enduring_freedom.battle procedure.py _out_of_the_air: False => True"
    - "engine in_force.py __init__: False => True"
    - "enduring_freedom.battle procedure.py _out_of_the_air: unit._replace(exposed=False) if unit.exposed else unit => unit"

- reason: It drops the check that two lists are of one length, which they are.
  mutants:
    - "engine in_force.py expand: True => False"

- reason: Any larger number does as well, as the base of a hand's digits or as the last place in an order.
  mutants:
    - "rulebook clauses.py rule_order: 10 => 11"
    - "enduring_freedom.battle draws.py draw: 1 => 2"
    - "enduring_freedom.battle forces.py first_to_fall: 2 => 3"

- reason: The only other US unit on the chart is a task force, which makes two as well.
  mutants:
    - "next-war-insurgency 5.1 case: A US Army BCT makes 2. => when.2 without is(size(unit), 'brigade')"

- reason: What is read there depends neither on the length of a path nor on the number of IW attacks.
  mutants:
    - "engine in_force.py path_rules: 1 => 2"
    - "enduring_freedom.play operations.py _may_be_supported: 1 => 2"
    - "enduring_freedom.battle combat.py _unknowns: 0 => 1"

- reason: It changes the price only where the file has the level that is ordered, or a higher one, and so refuses it.
  mutants:
    - "next-war-iran 17.2.1.2 charge [* at level 1]: * => * one more than * if le0((-1*intervention level(*) + 1))"
    - "next-war-iran 17.2.1.2 charge [* at level 1]: * => * by one: (-1*intervention level(*) + 2) <= 0"
    - "next-war-iran 17.2.1.2 charge [* at level 1]: * => * one more than * if le0((-1*intervention level(*) + 2))"
    - "next-war-iran 17.2.1.2 charge [* at level 1]: * => * by one: (-1*intervention level(*) + 3) <= 0"
    - "next-war-iran 17.2.1.2 charge [* at level 1]: * => * one more than * if le0((-1*intervention level(*) + 3))"
    - "next-war-iran 17.2.1.2 charge [* at level 1]: * => * by one: (-1*intervention level(*) + 4) <= 0"
    - "next-war-iran 17.2.1.2 charge [* at level 1]: * => * one more than * if le0((-1*intervention level(*) + 4))"
    - "next-war-iran 17.2.1.2 charge [* at level 2]: * => * one more than * if le0((-1*intervention level(*) + 2))"
    - "next-war-iran 17.2.1.2 charge [* at level 2]: * => * by one: (-1*intervention level(*) + 3) <= 0"
    - "next-war-iran 17.2.1.2 charge [* at level 2]: * => * one more than * if le0((-1*intervention level(*) + 3))"
    - "next-war-iran 17.2.1.2 charge [* at level 2]: * => * by one: (-1*intervention level(*) + 4) <= 0"
    - "next-war-iran 17.2.1.2 charge [* at level 2]: * => * one more than * if le0((-1*intervention level(*) + 4))"
    - "next-war-iran 17.2.1.2 charge [* at level 3]: * => * one more than * if le0((-1*intervention level(*) + 3))"
    - "next-war-iran 17.2.1.2 charge [* at level 3]: * => * by one: (-1*intervention level(*) + 4) <= 0"
    - "next-war-iran 17.2.1.2 charge [* at level 3]: * => * one more than * if le0((-1*intervention level(*) + 4))"
    - "next-war-iran 17.2.1.2 charge [*]: * => 0.1 looser by one: (1*If(le0((-1*intervention level(*"

- reason: The same rule goes on to say that no Marine unit is a BCT.
  mutants:
    - "next-war-insurgency 5.1 case: Any other infantry brigade * => when.21 without is(type(unit), 'marine')"
