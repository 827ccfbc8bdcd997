<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4" main_tree_to_execute="Player">
  <include path="shared.xml"/>
  <BehaviorTree ID="Player">
    <Throttle msec="500">
      <Sequence>
        <FindShutDoor door="{door}"/>
        <WalkToDoor door="{door}"/>
        <OpenDoor door="{door}"/>
      </Sequence>
    </Throttle>
  </BehaviorTree>
</root>
