<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4" main_tree_to_execute="Player">
  <include path="shared.xml"/>
  <BehaviorTree ID="Player">
    <Sequence>
      <Fallback>
        <Sequence>
          <ScriptCondition code="badge == 1"/>
          <FindNamedDoor letter="A" door="{door}"/>
        </Sequence>
        <FindNamedDoor letter="B" door="{door}"/>
      </Fallback>
      <SubTree ID="GoAndOpen" door="{door}"/>
    </Sequence>
  </BehaviorTree>
</root>
