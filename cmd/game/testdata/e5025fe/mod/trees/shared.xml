<?xml version="1.0" encoding="UTF-8"?>
<!-- Subtrees that all the keepers are built from. A change here changes them all. -->
<root BTCPP_format="4" main_tree_to_execute="MindDoors">

  <!-- Fails if every door that the agent minds is open. -->
  <BehaviorTree ID="MindDoors">
    <Sequence name="mind doors">
      <FindShutDoor door="{door}"/>
      <Fallback>
        <SubTree ID="GoAndOpen" door="{door}"/>
        <Wait doing="rattling" msec="700"/>
      </Fallback>
    </Sequence>
  </BehaviorTree>

  <!-- Go and open this door. Succeeds as soon as it is open, whoever opened it. -->
  <BehaviorTree ID="GoAndOpen">
    <ReactiveFallback>
      <IsDoorOpen door="{door}"/>
      <Sequence>
        <ReactiveSequence>
          <SubTree ID="ClearTheWay"/>
          <WalkToDoor door="{door}" pace="7"/>
        </ReactiveSequence>
        <OpenDoor door="{door}"/>
      </Sequence>
    </ReactiveFallback>
  </BehaviorTree>

  <!-- Put this before a walk in a ReactiveSequence: it opens a door that stops
       the walk, and fails if that door is locked. -->
  <BehaviorTree ID="ClearTheWay">
    <Fallback>
      <IsWayClear blocker="{blocker}"/>
      <OpenDoor door="{blocker}"/>
    </Fallback>
  </BehaviorTree>

  <BehaviorTree ID="GoTo">
    <ReactiveSequence>
      <SubTree ID="ClearTheWay"/>
      <WalkTo point="{point}" doing="{doing}" pace="{pace}"/>
    </ReactiveSequence>
  </BehaviorTree>

  <BehaviorTree ID="Potter">
    <Sequence>
      <ForceSuccess>
        <ReactiveSequence>
          <SubTree ID="ClearTheWay"/>
          <Stroll/>
        </ReactiveSequence>
      </ForceSuccess>
      <Wait msec="900"/>
    </Sequence>
  </BehaviorTree>

  <!-- Fails unless the agent is scared. -->
  <BehaviorTree ID="Panic">
    <ReactiveSequence>
      <IsScared msec="{msec}" sight="{sight}"/>
      <Sequence>
        <DropKey/>
        <Flee/>
        <Wait doing="hiding" msec="2000"/>
      </Sequence>
    </ReactiveSequence>
  </BehaviorTree>

  <TreeNodesModel>
    <SubTree ID="GoAndOpen">
      <input_port name="door">The door to open.</input_port>
    </SubTree>
    <SubTree ID="GoTo">
      <input_port name="point">Where to go.</input_port>
      <input_port name="doing" default="strolling">The activity to show.</input_port>
      <input_port name="pace" default="2.4">Tiles a second.</input_port>
    </SubTree>
    <SubTree ID="Panic">
      <input_port name="msec" default="3500">How long a fright lasts.</input_port>
      <input_port name="sight" default="0">Seeing the ghost this near is a fright too.</input_port>
    </SubTree>
  </TreeNodesModel>
</root>
