<?xml version="1.0" encoding="UTF-8"?>
<!-- A keeper who calls for help when too many of her doors are shut, and answers the calls of others. -->
<root BTCPP_format="4" main_tree_to_execute="Bellringer">
  <include path="shared.xml"/>
  <BehaviorTree ID="Bellringer">
    <ReactiveFallback>
      <SubTree ID="Panic"/>
      <Cooldown msec="6000">
        <Sequence name="call for help">
          <CountShutDoors count="{shut}" farthest="{farthest}"/>
          <ScriptCondition code="shut >= too_many"/>
          <Script code="$help_door := farthest"/>
          <SendSignal signal="help"/>
          <ShowActivity activity="Help!">
            <Wait msec="500"/>
          </ShowActivity>
        </Sequence>
      </Cooldown>
      <SubTree ID="MindDoors"/>
      <Sequence name="answer a call">
        <OnSignal signal="help" msec="3000"/>
        <Script code="door := $help_door"/>
        <Inverter>
          <IsDoorOpen door="{door}"/>
        </Inverter>
        <ShowActivity activity="Coming!">
          <SubTree ID="GoAndOpen" door="{door}"/>
        </ShowActivity>
      </Sequence>
      <SubTree ID="Potter"/>
    </ReactiveFallback>
  </BehaviorTree>

  <TreeNodesModel>
    <SubTree ID="Bellringer">
      <input_port name="too_many" default="2">She calls when this many of her doors are shut.</input_port>
    </SubTree>
  </TreeNodesModel>
</root>
