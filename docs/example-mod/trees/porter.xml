<!-- Guards the door that has been slammed most, or his post until any has. -->
<root BTCPP_format="4">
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
