<?xml version="1.0" encoding="UTF-8"?>
<!-- A keeper who needs no boo: flees at the sight of the ghost and comes back late. -->
<root BTCPP_format="4" main_tree_to_execute="Timid">
  <include path="shared.xml"/>
  <BehaviorTree ID="Timid">
    <ReactiveFallback>
      <SubTree ID="Panic" sight="3" msec="7000"/>
      <SubTree ID="MindDoors"/>
      <SubTree ID="Potter"/>
    </ReactiveFallback>
  </BehaviorTree>
</root>
