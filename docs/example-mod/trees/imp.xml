<!-- Shuts doors, and rests when that has tired it. -->
<root BTCPP_format="4">
  <BehaviorTree ID="Imp">
    <Sequence>
      <RunOnce>
        <Script code="tired := 0"/>
      </RunOnce>
      <UtilitySelector scores="3; tired">
        <Sequence name="mischief" _onSuccess="tired += 2">
          <FindOpenDoor door="{door}"/>
          <ReactiveSequence>
            <SubTree ID="ClearTheWay"/>
            <WalkToDoor door="{door}" pace="3"/>
          </ReactiveSequence>
          <ShutDoor door="{door}"/>
        </Sequence>
        <ShowActivity activity="Yawn" _post="tired = 0">
          <Wait msec="2000"/>
        </ShowActivity>
      </UtilitySelector>
    </Sequence>
  </BehaviorTree>
</root>
