<?xml version="1.0" encoding="UTF-8"?>
<!-- Guards the door that has been slammed most, or his post until any has. He has no Panic, so nothing frightens him. -->
<root BTCPP_format="4" main_tree_to_execute="Porter">
  <include path="shared.xml"/>
  <BehaviorTree ID="Porter">
    <ReactiveFallback>
      <SubTree ID="MindDoors"/>
      <ReactiveSequence name="guard">
        <Throttle msec="500">
          <Fallback>
            <FindMostSlammedDoor door="{door}"/>
            <FindNamedDoor letter="{post}" door="{door}"/>
          </Fallback>
        </Throttle>
        <ShowActivity activity="On guard">
          <Sequence>
            <WalkToDoor door="{door}" doing="patrolling"/>
            <Wait/>
          </Sequence>
        </ShowActivity>
      </ReactiveSequence>
      <SubTree ID="Potter"/>
    </ReactiveFallback>
  </BehaviorTree>

  <TreeNodesModel>
    <SubTree ID="Porter">
      <input_port name="post" default="A">The letter of the door to begin at.</input_port>
    </SubTree>
  </TreeNodesModel>
</root>
