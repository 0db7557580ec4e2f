package session_test

import "testing"

func TestASideHasTwoActionsWithAnyUnits(t *testing.T) {
	sit(t, "hoth", "name=A side=rebellion figures=2", "name=B side=rebellion figures=1 hero=true").
		do("add side=foes name=X figures=3 count=2").
		do("round").want("turn=Rebellion actions_left=2").
		refuses(`act who="X 1" action=move`, "not the turn").
		do("act who=A action=move").
		do(`act who=B action=attack on="X 1"`, 5).want("members.3.figures_now=0 actions_left=0").
		refuses("act who=A action=move", "has had its 2 actions").
		do("next").want("turn=Empire actions_left=2").
		do(`act who="X 2" action=attack on=A`, 6).want("members.1.figures_now=1").
		do("next").want("round=2 turn=Rebellion")
}

func TestMechaGoRoundAgainWhileTheyHaveActions(t *testing.T) {
	const rest = " parts.1.mdc=200 parts.2.mdc=50" +
		" weapons.1.damage=2d6x10 weapons.1.warhead=fragmentation" +
		" weapons.2.damage=2d6x10 weapons.2.warhead=plasma"
	sit(t, "robotech", "name=A actions=2"+rest, "name=B actions=1"+rest).
		do("initiative who=B value=15").
		do("round").want("turn=B").
		do("act who=B action=attack weapon=1 on=A", 9, 3, 4).want("members.1.parts.1.mdc_now=170 members.1.parts.2.mdc_now=10").
		do("next").
		do("act who=A action=attack weapon=2 on=B", 9, 1, 1).
		do("next").want("round=1 turn=A members.2.parts.1.mdc_now=180").
		do("next", 5).want("round=2 turn=B seconds=15 members.2.parts.1.mdc_now=130 members.1.actions_now=2")
}

func TestAnArmyIsTotalledAndMayHaveCopies(t *testing.T) {
	tb := sit(t, "fwc")
	id := tb.shelve("fwc", "name=Tank hits=4 base_cost=80")
	tb.do("add count=2 file="+id).
		do("add file="+id).
		do("add side=foes hits=6").want(`party_cost=300 foes_cost=30 members.3.name="Tank 3"`).
		do("act who=1 action=inflict on=Foe hits=3", 1).want("members.4.hits_now=5")
}

func TestAMembersSideIsNotItsArmy(t *testing.T) {
	sit(t, "hoth").
		do("add side=foes figures=3 army=empire").want("members.1.side=foes members.1.army=empire").
		set("members.1.army=rebellion").want("members.1.side=foes members.1.army=rebellion")
}

func TestAPilotIsHurtWithTheHit(t *testing.T) {
	const mecha = " actions=2 sdc=30 parts.1.mdc=200 weapons.1.damage=2d6x10 weapons.1.warhead=high_explosive"
	sit(t, "robotech", "name=A"+mecha, "name=B"+mecha).
		do("act who=A action=attack on=B apply=false", 9, 3, 4, 5, 6).want("members.2.parts.1.mdc_now=200 members.2.sdc_now=30").
		do("apply").want("members.2.parts.1.mdc_now=130 members.2.sdc_now=19")
}

func TestABlastHurtsEveryWargamesUnits(t *testing.T) {
	for game, full := range map[string]string{"robotech": "parts.1.mdc", "fwc": "hits", "hoth": "figures", "heroica": "health"} {
		sit(t, game, "name=A "+full+"=5", "name=B "+full+"=3").
			do("blast on=A,B damage=1d6", 3).want("members.1." + full + "_now=2 members.2." + full + "_now=0")
	}
}

func duel(t *testing.T) *table {
	const mecha = " actions=2 sdc=30 parts.1.mdc=200 weapons.1.damage=2d6x10 weapons.1.warhead=high_explosive"
	return sit(t, "robotech", "name=A"+mecha, "name=B"+mecha, "name=C"+mecha)
}

// The attack is 12, for 70 MDC and 11 SDC.
func (tb *table) missileWaits() *table {
	return tb.do("act who=A action=attack on=B apply=false", 12, 3, 4, 5, 6)
}

func TestAWaitingHitCanBeDodged(t *testing.T) {
	const dodge, half = "B dodges: needs 12", "B's pilot rolls for half: needs 12"
	duel(t).missileWaits().callsFor(dodge, half).
		asks("take_cue cue=1", "12").
		do("take_cue cue=1 modifier=2", 10).says("Avoided").callsFor().want("members.2.actions_now=1").
		refuses("apply", "no damage is waiting")
	duel(t).missileWaits().
		do("take_cue cue=1", 11).callsFor(half).
		do("apply").callsFor().want("members.2.parts.1.mdc_now=130 members.2.sdc_now=19")
	duel(t).missileWaits().do("act who=B action=dodge", 20).callsFor(half).do("apply").want("members.2.parts.1.mdc_now=130")
	duel(t).missileWaits().do("act who=B action=dodge against=12", 12).callsFor().refuses("apply", "no damage is waiting")
	duel(t).set("members.2.actions_now=0").missileWaits().callsFor(half)
	duel(t).missileWaits().do("amend on=C").callsFor()
	duel(t).do("act who=A action=attack on=B", 12, 3, 4, 5, 6).callsFor()
}

func TestThePilotRollsForHalfOfHisOwnDamage(t *testing.T) {
	duel(t).missileWaits().do("take_cue cue=2", 12).
		do("apply").want("members.2.parts.1.mdc_now=130 members.2.sdc_now=25 members.2.actions_now=2")
	duel(t).missileWaits().do("take_cue cue=2", 11).do("apply").want("members.2.sdc_now=19")
}

func TestFireOnAUnitWaitsAndCanBeChanged(t *testing.T) {
	tb := sit(t, "fwc", "name=Tank hits=4", "name=Titan hits=8 threshold=3").
		do("act who=Tank action=fire on=Titan hits=4 apply=false").want("members.2.hits_now=8").
		do("amend amount=7").
		do("apply", 6, 1, 3, 1, 1).want("members.2.hits_now=4") // 2 points, and a critical for 2 more
	tb.do("act who=Tank action=fire on=Titan hits=3", 1).want("members.2.hits_now=3")
	tb.do("act who=Tank action=inflict on=Titan hits=3 apply=false", 1).want("members.2.hits_now=2")
}
