# What the audit sets up. Every counter, and every place that the rulebook does not name, is a stand-in.

# Exploits are sought from this position. It is small, and has one of each sort of place and unit.
proving_ground:
  components:
    base: none
    staging: {Port: {capacity: 2, roads: [Plain]}, Depot: {capacity: 2}}
    zones:
      Plain: {kind: region}
      Field: {kind: city, airbase: true}
      Strip: {kind: city, airbase: true}
      Peak: {kind: region, terrain: mountain}
      Cave: {kind: stronghold, stacking: 1}
    roads: [[Plain, Field]]
    borders: [[Field, Peak], [Peak, Strip], [Strip, Cave]]
    units:
      Paras: {contingent: US, type: airborne, combat: 3, reduced: 2, cost: 2, airmobile: true}
      Scouts: {contingent: NATO, type: sof, combat: 2, cost: 2, airmobile: true, elite: true}
      Tanks: {contingent: US, type: armor, combat: 5, cost: 3, heavy: true}
      Sappers: {contingent: US, type: engineer, combat: 1, cost: 1}
      FOB: {contingent: US, type: fob, combat: 2, reduced: 1, cost: 2}
      Militia: {contingent: Northern Alliance, type: infantry, combat: 1, cost: 1}
      Jets: {contingent: US, type: air, combat: 3, reduced: 2, cost: 2, count: 5}
    assets: {drone: {cost: 1/3, count: 3, combat: 2}}
  position:
    np: 20
    units: {Port: [Militia, Jets 1, Jets 2], Depot: [Jets 3, Jets 4], Plain: [Paras], Field: [Sappers, FOB], Strip: [Scouts]}
    reduced: [Paras, FOB, Jets 1]
    islamists: {Cave: {hidden: 1}}

# And from seeded variations on it. `proving_grounds.py` says how these are read.
variations:
  components:
    staging: {Port: {capacity: {one_of: [2, 3]}}, Depot: {capacity: {one_of: [1, 2, 3]}}}
    zones:
      Plain: {terrain: {one_of: [clear, desert]}}
      Strip: {airbase: {one_of: [true, false]}}
    roads: {one_of: [[[Plain, Field]], [[Plain, Field], [Plain, Cave]], [[Plain, Peak]]]}
  position:
    np: {one_of: [4, 9, 20]}
    units:
      deal:
        - [[Jets 1, Jets 2], [Port, Depot]]
        - [[Paras], [Port, Depot]]
        - [[Scouts, Tanks, Sappers, Militia], [Port, Depot, Plain, Field, Strip, Peak]]
        - [[FOB], [Plain, Field, Strip]]
    islamists: {Field: {hidden: {one_of: [0, 1]}}, Strip: {hidden: {one_of: [0, 1]}}}

# This one is searched only for an order that is under suspicion. In it nearly every kind of order can
# be given, and it has little of each stock.
busy_positions:
  - components:
      base: none
      staging: {Port: {capacity: 3, roads: [Plain]}, Depot: {capacity: 2}}
      zones:
        Plain: {kind: region}
        Field: {kind: city, airbase: true}
        Cave: {kind: stronghold}
      roads: [[Plain, Field]]
      borders: [[Field, Cave]]
      units:
        Paras: {contingent: US, type: airborne, combat: 3, reduced: 2, cost: 2, airmobile: true, count: 3}
        Jets: {contingent: US, type: air, combat: 3, cost: 2}
        Militia: {contingent: Northern Alliance, type: infantry, combat: 1, cost: 1, count: 2}
      assets: {drone: {cost: 1/3, count: 3, combat: 2}, isr: {cost: 1/2, count: 3}, iw: {cost: 1, count: 2}}
    position:
      np: 4
      jihad: 3
      units: {Port: [Jets, Paras 1], Cave: [Paras 2]}
      reduced: [Paras 1]
      islamists: {Cave: {revealed: [{combat: 2}]}, Plain: {hidden: 1}}

# A revision is tried on these counters, to see which can no longer get to each of these sorts of place.
counters: {components: {base: practice}}
areas: {zone: any zone in Afghanistan, staging: a Staging Area}

# The book's worked examples, each as orders that it presents as legal.
examples:
  - rule: "8.5"
    says: The Persian Gulf bases ten aircraft and ten ground units.
    scenario:
      components:
        units:
          Foot: {contingent: US, type: infantry, count: 10}
          Jets: {contingent: US, type: air, count: 10}
      position:
        units:
          Persian Gulf: [Foot 1, Foot 2, Foot 3, Foot 4, Foot 5, Foot 6, Foot 7, Foot 8, Foot 9, Foot 10,
                         Jets 1, Jets 2, Jets 3, Jets 4, Jets 5, Jets 6, Jets 7, Jets 8, Jets 9, Jets 10]
  - rule: "11.1"
    says: Three assets at a third each cost one NP.
    scenario:
      components: {assets: {drone: {cost: 1/3, count: 3}}}
      position: {np: 2}
      orders: [{buy: drone, count: 3}]
  - rule: "16.1"
    says: Two points take a unit from Kabul through Khyber to Tora Bora.
    scenario:
      components: {units: {Foot: {contingent: US, type: infantry}}}
      position: {units: {Kabul: [Foot]}}
      orders: [{march: Foot, path: [Khyber, Tora Bora]}]
  - rule: "16.1"
    says: Two points take a unit from Kabul through Bagram to Panjshir.
    scenario:
      components: {units: {Foot: {contingent: US, type: infantry}}}
      position: {units: {Kabul: [Foot]}}
      orders: [{march: Foot, path: [Bagram, Panjshir]}]
  - rule: "16.5"
    says: A NATO unit beside a FOB in Kandahar goes three zones by road.
    scenario:
      components:
        zones: {First: {terrain: clear}, Second: {terrain: clear}, Third: {terrain: clear}}
        roads: [[Kandahar, First], [First, Second], [Second, Third]]
        units: {Foot: {contingent: NATO, type: infantry}, FOB: {contingent: US, type: fob}}
      position: {units: {Kandahar: [Foot, FOB]}}
      orders: [{march: Foot, path: [First, Second, Third]}]
  - rule: "19.1"
    says: Transfers fly into and out of a disputed Bagram.
    scenario:
      components: {units: {Foot: {contingent: US, type: infantry, count: 2}}}
      position: {units: {Bagram: [Foot 1], Persian Gulf: [Foot 2]}, islamists: {Bagram: {revealed: [{}]}}}
      orders: [{transfer: Foot 1, to: Persian Gulf}, {transfer: Foot 2, to: Bagram}]
  - rule: "19.3"
    says: With a capacity of six, four units take off and two land.
    scenario:
      components:
        staging: {Pakistan: {capacity: 6}}
        units: {Foot: {contingent: US, type: infantry, count: 6}}
      position: {units: {Pakistan: [Foot 1, Foot 2, Foot 3, Foot 4], Persian Gulf: [Foot 5, Foot 6]}}
      orders:
        - {transfer: Foot 1, to: Persian Gulf}
        - {transfer: Foot 2, to: Persian Gulf}
        - {transfer: Foot 3, to: Persian Gulf}
        - {transfer: Foot 4, to: Persian Gulf}
        - {transfer: Foot 5, to: Pakistan}
        - {transfer: Foot 6, to: Pakistan}
  - rule: "19.7"
    says: A unit that is not SOF assaults into Shah-i-Kot.
    scenario:
      components: {units: {Paras: {contingent: US, type: airborne, airmobile: true}}}
      position: {units: {Persian Gulf: [Paras]}}
      orders: [{assault: Paras, to: Shah-i-Kot}]
