<?xml version="1.0" encoding="UTF-8"?>
<!-- Subtrees that puzzles offer. They are apart from the keepers' own, so that a mod of those moves no par. -->
<root BTCPP_format="4">
  <!-- Walks to a door and opens it, and opens any shut door on the way. -->
  <BehaviorTree ID="GoAndOpen">
    <ReactiveFallback>
      <IsDoorOpen door="{door}"/>
      <Sequence>
        <ReactiveSequence>
          <Fallback name="clear the way">
            <IsWayClear blocker="{blocker}"/>
            <OpenDoor door="{blocker}"/>
          </Fallback>
          <WalkToDoor door="{door}"/>
        </ReactiveSequence>
        <OpenDoor door="{door}"/>
      </Sequence>
    </ReactiveFallback>
  </BehaviorTree>

  <TreeNodesModel>
    <SubTree ID="GoAndOpen">
      <input_port name="door">The door to open. Any shut door on the way is opened too.</input_port>
    </SubTree>
  </TreeNodesModel>
</root>
