# Mutants that cannot change an answer, by name. A star stands for any text.
- reason: It charges nothing, and is there for `staffwork rules` to print.
  mutants:
    - "next-war-iran * charge [option *]: *: no VP. => struck out"
    - "next-war-iran 16.3 charge [option 16.3]: * => struck out"
    - "next-war-iran 16.13.3.1 charge [option 16.13.3.1]: * => struck out"

- reason: It says again what 22.1 says, and the audit reports that contradiction once.
  mutants:
    - "enduring-freedom 8.9(2) exemption [strike]: * => struck out"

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
    - "next-war-iran 16.1.1 limit: The option is taken, * => bound.0 stricter by one: *"
    - "next-war-iran 17.2.1.2 charge [*]: * => 0.0 stricter by one: *"

- reason: Only an aircraft is ever in a tasking box, and any ground unit in a Staging Area can refit there already.
  mutants:
    - "enduring-freedom 12.1 permission [refit]: An aircraft can refit in * => holds.1 without is(type(unit), 'air')"
