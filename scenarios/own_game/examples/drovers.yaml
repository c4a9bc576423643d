# A whole game in one file, with an exploit to find.
# Try: staffwork audit drovers.yaml
format: 1
game:
  title: Drovers
  currency: pence
  turns: 4
  unit: {breed: [flock, dog]}
  place: {grass: count, toll: count, wolves: flag}
  links: [track]
  phases:
    - name: Movement
      orders: {drive: move, run: {shape: path, longest: 2}}
  rules:
    - {id: "1.1", allow: drive, when: "unit.breed == 'flock' and target in origin.track"}
    - {id: "1.2", allow: run, when: "unit.breed == 'dog'"}
    - {id: "1.3", charge: drive, amount: target.toll}
    - {id: "2.1", limit: "count(u for u in place.units if u.breed == 'flock')", to: place.grass}
    - {id: "3.1", set: place.unsafe, to: "place.wolves and not any(u.breed == 'dog' for u in place.units)"}
    - {id: "3.2", forbid: drive, when: target.unsafe}
    - {id: "3.3", forbid: run, when: "origin.wolves and any(u.breed == 'flock' for u in origin.units)"}
    - {id: N1, never: "place.unsafe and any(u.breed == 'flock' for u in place.units)"}
components:
  places:
    Farm: {grass: 2, toll: 0}
    Moor: {grass: 2, toll: 0, wolves: true}
    Bridge: {grass: 1, toll: 2}
    Market: {grass: 2, toll: 0}
  links:
    track: [[Farm, Moor], [Moor, Market], [Farm, Bridge], [Bridge, Market]]
  units:
    Flock: {breed: flock, count: 2}
    Collie: {breed: dog}
position: {funds: 3, units: {Farm: [Flock 1, Flock 2, Collie]}}
goals:
  - {each: "count(u for u in places['Market'].units if u.breed == 'flock')", worth: 5, says: Flocks at market}
