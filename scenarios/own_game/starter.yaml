# Relief Column: a small game to change into your own. Try these on this file:
#   staffwork plan FILE --map plan.svg     the best orders for the goals at the end, and a picture of them
#   staffwork plan FILE --turns 2          the same over two turns
#   staffwork rules FILE                   every rule, with those that all games have
#   staffwork audit FILE                   contradictions, gaps and exploits
#   staffwork serve FILE                   all of that on a map, in your browser
format: 1

game:                     # This mapping can move to a file of its own. Then write `game: PATH`.
  title: Relief Column
  currency: fuel
  turns: 4

  # What units and places are like. Each attribute is a flag, a number, a count, a text, or one of a list of texts.
  unit: {type: [truck, mule, guard], load: count}
  place: {depot: flag, steep: flag, room: count}
  links: [road, trail]    # The ways in which places are joined. Each holds both ways.
  marks: {broken: lasting, mended: one-turn}

  # A turn. A unit takes at most one order in a phase, and the orders of a phase happen at once.
  # An order has a shape: `move` goes to a place, `path` follows links, `aim` stays and points, `act` just stays.
  phases:
    - name: Workshop
      orders:
        mend: {shape: act, loses: [broken], gains: [mended]}
    - name: Movement
      orders:
        drive: {shape: path, along: [road], longest: 2}
        walk: move

  # No order is legal until a rule allows it. A refusal cites the id.
  rules:
    - {id: "1.1", allow: mend, when: "unit.broken and origin.depot"}
    - {id: "1.2", charge: mend, amount: 2}
    - {id: "2.1", allow: drive, when: "unit.type == 'truck'"}
    - {id: "2.2", forbid: drive, when: unit.broken, says: "{unit} must be mended first"}
    - {id: "2.3", forbid: drive, when: "unit.mended and count(p for p in path) > 1", says: "{unit} has time for one step"}
    - {id: "2.4", charge: drive, amount: 1}
    - {id: "3.1", allow: walk, when: "unit.type != 'truck' and target in origin.neighbours"}
    - {id: "3.2", forbid: walk, when: "unit.type == 'guard' and target.steep", says: "{target} is too steep for {unit}"}
    - {id: "4.1", limit: "count(u for u in place.units)", to: place.room, when: "not place.depot"}
    - {id: "5.1", income: "count(p for p in places if p.depot)"}

  # Optional rules and disputed points. The first choice is the default; a scenario picks another under `rulings:`.
  rulings:
    climbing:
      question: Can guards enter steep places?
      choices:
        never: {says: Only mules can.}
        always: {says: They can., drops: ["3.2"]}

components:
  places:                 # `at: [east, north]` would say where a place is drawn.
    Base: {depot: true}
    Bridge: {room: 2}
    Pass: {steep: true, room: 2}
    Market: {room: 3}
    Village: {room: 3}
  links:
    road: [[Base, Bridge], [Bridge, Market], [Market, Village]]
    trail: [[Base, Pass], [Pass, Village]]
  units:
    Truck: {type: truck, load: 3, count: 2}     # Two like units: Truck 1 and Truck 2.
    Mule: {type: mule, load: 1, count: 2}
    Guard: {type: guard, load: 0}

position:
  turn: 1
  funds: 4
  units:                  # A unit that is in no place is not in the game.
    Base: [Truck 1, Truck 2, Mule 1, Guard]
    Pass: [Mule 2]
  marks: {broken: [Truck 2]}

# The orders for `check` to judge, and for `plan` to keep.
orders:
#  - {mend: Truck 2}
#  - {drive: Truck 1, path: [Bridge, Market]}
#  - {walk: Mule 2, to: Village}

# The score is the worth gained, less the fuel spent. A goal with no worth must be met.
goals:
  - {each: "sum(u.load for u in places['Village'].units)", worth: 3}
  - {want: "any(u.type == 'truck' for u in places['Market'].units)", worth: 2}
  - {want: "units['Guard'] in places['Bridge'].units", worth: 1}
