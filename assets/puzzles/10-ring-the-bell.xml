<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4" main_tree_to_execute="Player">
  <include path="shared.xml"/>
  <BehaviorTree ID="Player">
    <Fallback>
      <Sequence>
        <FindShutDoor door="{door}"/>
        <SubTree ID="GoAndOpen" door="{door}"/>
      </Sequence>
      <Sequence>
        <OnSignal signal="help"/>
        <SubTree ID="GoAndOpen" door="{$help}"/>
      </Sequence>
    </Fallback>
  </BehaviorTree>
</root>
