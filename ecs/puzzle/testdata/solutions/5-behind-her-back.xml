<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4" main_tree_to_execute="Player">
  <BehaviorTree ID="Player">
    <ReactiveSequence>
      <Fallback>
        <MyDoorIsOpen/>
        <Sequence>
          <WalkToMyDoor/>
          <OpenMyDoor/>
        </Sequence>
      </Fallback>
      <WalkHome/>
    </ReactiveSequence>
  </BehaviorTree>
</root>
