<?xml version="1.0" encoding="UTF-8"?>
<!-- Patrols, chases the ghost on sight, searches where it was last seen, and gives up. -->
<root BTCPP_format="4" main_tree_to_execute="Warden">
  <include path="shared.xml"/>
  <BehaviorTree ID="Warden">
    <ReactiveFallback>
      <SubTree ID="Panic" msec="1500"/>
      <SubTree ID="Hunt" sight="{sight}"/>
      <SubTree ID="MindDoors"/>
      <Sequence name="patrol">
        <NextPost point="{post}"/>
        <ForceSuccess>
          <SubTree ID="GoTo" point="{post}" doing="patrolling" pace="{pace}"/>
        </ForceSuccess>
        <Wait doing="patrolling" msec="600"/>
      </Sequence>
    </ReactiveFallback>
  </BehaviorTree>

  <BehaviorTree ID="Hunt">
    <Sequence>
      <SeesGhost sight="{sight}" at="{seen}"/>
      <ReactiveFallback>
        <Banish/>
        <ReactiveSequence name="chase">
          <SeesGhost sight="{sight}" at="{seen}"/>
          <SubTree ID="GoTo" point="{seen}" doing="chasing" pace="4"/>
        </ReactiveSequence>
        <Timeout name="give up" msec="6000">
          <Sequence name="search">
            <SubTree ID="GoTo" point="{seen}" doing="searching" pace="3"/>
            <Repeat num_cycles="2">
              <Sequence>
                <Wait doing="searching" msec="600"/>
                <PickSpot near="{seen}" point="{spot}"/>
                <SubTree ID="GoTo" point="{spot}" doing="searching" pace="2"/>
              </Sequence>
            </Repeat>
          </Sequence>
        </Timeout>
      </ReactiveFallback>
    </Sequence>
  </BehaviorTree>

  <TreeNodesModel>
    <SubTree ID="Warden">
      <input_port name="sight" default="6">How far he sees, in tiles.</input_port>
      <input_port name="pace" default="1.8">How fast he patrols, in tiles a second.</input_port>
    </SubTree>
    <SubTree ID="Hunt">
      <input_port name="sight" default="6">In tiles.</input_port>
    </SubTree>
  </TreeNodesModel>
</root>
