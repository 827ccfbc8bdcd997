<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4" main_tree_to_execute="Player">
  <BehaviorTree ID="Player">
    <Sequence>
      <FindShutDoor door="{shut}"/>
      <FindOpenDoor door="{open}"/>
      <WalkToDoor door="{open}"/>
      <OpenDoor door="{shut}"/>
    </Sequence>
  </BehaviorTree>
</root>
