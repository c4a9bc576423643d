# What `check` says of each frozen scenario, and the best `score` for its goals.
# `broken` has each rule with its orders, counted from 0. A goal is its amount, its worth, and whether it is met.
# `spelled` has, by order, each name that the answer writes another way than the file.
ef-goals.yaml:
  verdict: legal
  spent: 0
  goals: [[3, null, false], [6, 8.5, false], [0.4, 9, false]]
  score: 15.5
ef-orders.yaml: &ef-orders
  spelled: {7: {isr: Islamist Underground}}
  verdict: legal
  spent: 8
ef-orders.json: *ef-orders
ef-part-way.yaml:
  verdict: illegal
  spent: 0
  broken: ["7.2 [1]"]
ef-printed.yaml:
  spelled: {0: {path: [Balkh]}}
  verdict: undetermined
  spent: 0
  needs: ["borders|no_borders: [[Balkh, Herat]]"]
ef-saved-plan.yaml:
  verdict: legal
  spent: 2
  goals: [[3, null, true], [6, 8.5, true], [0.4, 9, true]]
insurgency-goals.yaml:
  verdict: legal
  spent: 0
  goals: [[3, 10, false], [2, 4, false], [1, 2, true], [0, 0, true], [0, 1, true]]
  score: 13
insurgency-orders.yaml: &insurgency-orders
  verdict: illegal
  spent: 4
  broken:
    - "2.1 [18]"
    - "2.2.1 [22]"
    - "2.2.1 []"
    - "2.3.2 [16]"
    - "2.4.1.1 [13]"
    - "2.5 [14]"
    - "2.7.4 [23]"
    - "4.1 [7]"
    - "5.1 [21, 30]"
    - "H1 [11]"
insurgency-orders.json: *insurgency-orders
insurgency-saved-plan.yaml:
  verdict: legal
  spent: 0
  goals: [[3, 10, true], [2, 4, false], [1, 2, true], [0, 0, true], [0, 1, true]]
insurgency-setup.yaml:
  verdict: legal
  spent: 0
  goals: [[2, null, true], [0, 2, true], [2, 5, false], [0, 0, true]]
  score: 8.6
iran-gulf.yaml:
  verdict: legal
  spent: 0
  score: -13.761
iran-orders.yaml: &iran-orders
  spelled: {20: {sortie: Gulf of Oman At Sea}, 21: {submarine: Gulf of Oman At Sea}}
  verdict: illegal
  spent: 0
  broken:
    - "10.1 [25]"
    - "11.5.1 [26]"
    - "13.2 [19]"
    - "13.2 []"
    - "13.3 [11]"
    - "14.1.1 [14]"
    - "14.3.2 [16]"
    - "15.2 [27]"
    - "16.7 [10]"
    - "16.8 [13]"
    - "16.8 []"
    - "17.7 [27]"
    - "5.5.2.1 [4]"
    - "5.5.2.2.2 [20]"
    - "5.5.3.1 []"
    - "5.5.3.5.3 [17]"
    - "5.5.4 [21]"
    - "5.5.5.3 [22]"
    - "6.2.3 [3]"
    - "8.2.1.2 [7]"
    - "H1 [2]"
iran-orders.json: *iran-orders
iran-saved-plan.yaml:
  verdict: legal
  spent: 0
  goals: [[2, null, true], [1, 3, false]]
iran-setup.yaml:
  verdict: legal
  spent: 47
  goals: [[1, 30, false]]
iran-sites.yaml:
  verdict: legal
  spent: 0
  goals: [[1, null, false], [10, null, false], [10, null, false]]
iran-ssm-kills.yaml:
  verdict: legal
  spent: 0
  score: 0.6
iran-timetable.yaml:
  verdict: legal
  spent: 0
  goals: [[2, null, false], [1, 3, false]]
  score: 0
