<?xml version="1.0" encoding="UTF-8"?>
<!-- Minds a set of doors. Earlier branches interrupt later ones. -->
<root BTCPP_format="4" main_tree_to_execute="Keeper">
  <include path="shared.xml"/>
  <BehaviorTree ID="Keeper">
    <ReactiveFallback>
      <SubTree ID="Panic"/>
      <SubTree ID="MindDoors"/>
      <SubTree ID="Potter"/>
    </ReactiveFallback>
  </BehaviorTree>
</root>
