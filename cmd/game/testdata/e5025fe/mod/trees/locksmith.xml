<?xml version="1.0" encoding="UTF-8"?>
<!-- Fetches a key for any locked door. A fright makes it drop the key. -->
<root BTCPP_format="4" main_tree_to_execute="Locksmith">
  <include path="shared.xml"/>
  <BehaviorTree ID="Locksmith">
    <ReactiveFallback>
      <SubTree ID="Panic"/>
      <Sequence name="deal with a lock">
        <FindLockedDoor door="{locked}"/>
        <ReactiveSequence>
          <IsDoorLocked door="{locked}"/>
          <SubTree ID="FetchKey"/>
          <SubTree ID="GoAndUnlock" door="{locked}"/>
        </ReactiveSequence>
      </Sequence>
      <SubTree ID="MindDoors"/>
      <SubTree ID="Potter"/>
    </ReactiveFallback>
  </BehaviorTree>

  <BehaviorTree ID="FetchKey">
    <Fallback>
      <HasKey/>
      <Sequence>
        <FindKey at="{key}"/>
        <Fallback>
          <SubTree ID="GoTo" point="{key}" doing="fetching_key" pace="3.6"/>
          <ForceFailure>
            <Wait doing="rattling" msec="700"/>
          </ForceFailure>
        </Fallback>
        <TakeKey/>
      </Sequence>
    </Fallback>
  </BehaviorTree>

  <!-- A locked door on the way gets the key instead. -->
  <BehaviorTree ID="GoAndUnlock">
    <Sequence>
      <ReactiveSequence>
        <Fallback>
          <IsWayClear blocker="{blocker}"/>
          <OpenDoor door="{blocker}"/>
          <UnlockDoor door="{blocker}"/>
        </Fallback>
        <WalkToDoor door="{door}" doing="unlocking" pace="3.6"/>
      </ReactiveSequence>
      <UnlockDoor door="{door}"/>
    </Sequence>
  </BehaviorTree>
</root>
