<?xml version="1.0" encoding="UTF-8"?>
<!-- A keeper who loses his temper after three slams, and for a while runs from door to door. -->
<root BTCPP_format="4" main_tree_to_execute="Hothead">
  <include path="shared.xml"/>
  <BehaviorTree ID="Hothead">
    <ReactiveSequence>
      <CountSlams count="{slams}"/>
      <RunOnce>
        <Script code="forgiven := slams"/>
      </RunOnce>
      <ReactiveFallback>
        <SubTree ID="Panic"/>
        <Precondition if="slams - forgiven >= patience">
          <ShowActivity activity="Angry!" _post="forgiven = slams">
            <Timeout name="calm down" msec="8000">
              <KeepRunningUntilFailure>
                <Fallback>
                  <SubTree ID="RunToShutDoor" pace="{pace}"/>
                  <Wait msec="100"/>
                </Fallback>
              </KeepRunningUntilFailure>
            </Timeout>
          </ShowActivity>
        </Precondition>
        <SubTree ID="MindDoors"/>
        <SubTree ID="Potter"/>
      </ReactiveFallback>
    </ReactiveSequence>
  </BehaviorTree>

  <BehaviorTree ID="RunToShutDoor">
    <Sequence>
      <FindShutDoor door="{door}"/>
      <ReactiveSequence>
        <SubTree ID="ClearTheWay"/>
        <WalkToDoor door="{door}" pace="{pace}"/>
      </ReactiveSequence>
      <OpenDoor door="{door}" msec="150"/>
    </Sequence>
  </BehaviorTree>

  <TreeNodesModel>
    <SubTree ID="Hothead">
      <input_port name="patience" default="3">The slams that make him angry.</input_port>
      <input_port name="pace" default="5.5">How fast he then runs, in tiles a second.</input_port>
    </SubTree>
  </TreeNodesModel>
</root>
