<?xml version="1.0" encoding="UTF-8"?>
<!-- The article's tree: keep the door open. See it with "game classic". -->
<root BTCPP_format="4" main_tree_to_execute="Classic">
  <BehaviorTree ID="Classic">
    <Sequence>
      <Selector>
        <MyDoorIsOpen/>
        <Sequence>
          <ApproachMyDoor/>
          <OpenMyDoor/>
        </Sequence>
      </Selector>
    </Sequence>
  </BehaviorTree>
</root>
