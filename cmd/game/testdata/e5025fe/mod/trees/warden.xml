<?xml version="1.0" encoding="UTF-8"?>
<!-- Patrols, chases the ghost on sight, searches where it was last seen, and gives up. -->
<root BTCPP_format="4" main_tree_to_execute="Warden">
  <include path="shared.xml"/>
  <BehaviorTree ID="Warden">
    <ReactiveFallback>
      <SubTree ID="Panic" msec="1500"/>
      <SubTree ID="Hunt"/>
      <SubTree ID="MindDoors"/>
      <Sequence name="patrol">
        <NextPost point="{post}"/>
        <ForceSuccess>
          <SubTree ID="GoTo" point="{post}" doing="patrolling" pace="1.8"/>
        </ForceSuccess>
        <Wait doing="patrolling" msec="600"/>
      </Sequence>
    </ReactiveFallback>
  </BehaviorTree>

  <BehaviorTree ID="Hunt">
    <Sequence>
      <SeesGhost at="{seen}"/>
      <ReactiveFallback>
        <Banish/>
        <ReactiveSequence name="chase">
          <SeesGhost at="{seen}"/>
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
</root>
