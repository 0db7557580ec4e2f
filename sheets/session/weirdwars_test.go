package session_test

import (
	"testing"

	"muster/sheets/session"
)

const (
	// A gunner at +0, with an automatic weapon for 2d6 and two grenades for 2d6.
	smgGunner = "hp=20 weapons.1.name=Sten weapons.1.damage=2d6 weapons.1.automatic=true weapons.1.magazine=30 weapons.1.loaded=30 " +
		"weapons.2.name=Grenade weapons.2.damage=2d6 weapons.2.blast=5 weapons.2.range=10 weapons.2.magazine=1 weapons.2.loaded=1 " +
		"weapons.2.reserve=1 "
	// A sentry at AC 12, with saves of +0.
	sentry = "hp=50 armor=2 "
)

// patrol seats G, with any more pairs, and then the sentries A and B.
func patrol(t *testing.T, more string) *table {
	t.Helper()
	return sit(t, "weirdwars", smgGunner+"name=G "+more, sentry+"name=A", sentry+"name=B")
}

func TestExampleABurstOnTwo(t *testing.T) {
	patrol(t, "").do("act who=G action=attack weapon=Sten mode=burst on=A,B", 20, 1, 2, 3, 4).
		reports("hits=2 stray=false").want("members.2.hp_now=47 members.3.hp_now=43 members.1.weapons.1.loaded=27")
}

func TestABurstPassesOverAnyoneThatItDoesNotReach(t *testing.T) {
	patrol(t, "weapons.1.bonus=3").set("members.3.armor=13").
		do("act who=G action=attack weapon=Sten mode=burst on=A,B", 19, 1, 1, 1, 1, 1, 1).
		want("members.2.hp_now=44 members.3.hp_now=50").
		do("act who=G action=attack weapon=Sten mode=burst on=B,A", 19).reports("hits=0").says("stray fire").
		refuses("act who=G action=attack weapon=Sten on=A,B", "one target")
}

func TestACriticalWorsensTheFirstHitOfABurstAndNeedsNoSecondD20OnTheCommandLine(t *testing.T) {
	patrol(t, "weapons.1.threat=20").
		do("act who=G action=attack weapon=Sten mode=burst on=A,B", 20, 1, 2, 3, 4, 12, 5, 5).
		want("members.2.hp_now=37 members.3.hp_now=43").
		do("act who=G action=attack weapon=Sten on=B", 20, 1, 2).says("Warning").want("members.3.hp_now=40")
}

func TestExampleSuppression(t *testing.T) {
	patrol(t, "").do("act who=G action=attack weapon=Sten mode=suppress on=A,B", 10, 14, 15).
		reports("failed=A").bears(2, "Suppressed (1 round)").bears(3).want("members.1.weapons.1.loaded=20")
}

func TestTheSuppressedLoseOneTurn(t *testing.T) {
	tb := patrol(t, "weapons.1.loaded=8").do("round", 20, 15, 10).
		do("act who=G action=attack weapon=Sten mode=suppress on=A,B", 10, 12, 13).reports("save_bonus=2 failed=A").
		do("next").bears(2).want("members.1.weapons.1.loaded=0")
	if acting := tb.Acting().Name(); acting != "B" {
		t.Errorf("it is the turn of %s, want A to be passed over", acting)
	}
}

func TestAGroupAddsUpTheRoundsThatHit(t *testing.T) {
	rifleman := "name=R hp=9 weapons.1.name=Garand weapons.1.loaded=8"
	sit(t, "weirdwars", smgGunner+"name=G", smgGunner+"name=H", rifleman, sentry+"name=A").
		do("act who=G,H,R action=attack mode=suppress on=A", 10, 9, 10, 15).reports("dc=16").bears(4, "Suppressed (1 round)").
		want("members.1.weapons.1.loaded=20 members.2.weapons.1.loaded=20 members.3.weapons.1.loaded=7").
		do("act who=G,H action=attack weapon=Sten mode=suppress on=A", 10, 10, 20).reports("dc=20")
}

func TestASprayRollsEverySaveAndThenAShotAtEachWhoFailed(t *testing.T) {
	patrol(t, "").do("act who=G action=attack weapon=Sten mode=spray on=A,B", 15, 14, 19, 3, 4).
		reports("failed=B hits=1").want("members.2.hp_now=50 members.3.hp_now=43 members.1.weapons.1.loaded=20")
}

func TestExampleABlast(t *testing.T) {
	patrol(t, "").do("blast on=A,B damage=2d6 dc=15", 4, 5, 3, 18).want("members.2.hp_now=41 members.3.hp_now=46")
}

func TestAGrenadeHurtsAllInItsBlastAndNeedsNoReloading(t *testing.T) {
	patrol(t, "").
		refuses("act who=G action=throw weapon=Sten on=A", "no blast radius").
		do("act who=G action=throw weapon=Grenade on=A,B range=20", 12, 4, 5, 14, 15).
		want("members.2.hp_now=41 members.3.hp_now=46").
		set("members.1.weapons.2.stun_dc=12 members.1.weapons.2.save_dc=10").
		do("act who=G action=throw weapon=Grenade on=A,B", 10, 1, 1, 10, 9, 11, 12).
		want("members.2.hp_now=40 members.3.hp_now=44 members.2.stunned=true members.3.stunned=false").
		refuses("act who=G action=throw weapon=Grenade on=A", "used up")
}

func TestTheWMPicksWhoIsCaughtByAGrenadeThatMisses(t *testing.T) {
	patrol(t, "").do("act who=G action=throw weapon=Grenade on=A,B range=11", 11).want("members.2.hp_now=50").
		do("take_cue on=G", 2, 3, 14).want("members.1.hp_now=15")
}

func TestFlameBurnsAndSetsAlightThoseWhoFailToSave(t *testing.T) {
	patrol(t, "flamethrower.carried=true").
		refuses("act who=G action=flame distance=20 max_range=20 on=A,B", "one target").
		do("act who=G action=flame distance=20 max_range=20 on=A", 11).want("members.1.flamethrower.shots=9").
		do("act who=G action=flame distance=20 max_range=20 spray=true on=A,B", 10, 1, 2, 3, 5, 14, 15).
		want("members.2.hp_now=39 members.3.hp_now=45 members.1.flamethrower.shots=4").bears(2, "On fire").bears(3)
}

func TestABlastCanExplodeAWornTank(t *testing.T) {
	patrol(t, "hp=60 flamethrower.carried=true").
		do("blast on=G damage=9").want("members.1.hp_now=51 members.1.flamethrower.hp=6").
		do("blast on=G damage=11", 1, 2, 3, 4).want("members.1.hp_now=30 members.1.flamethrower.shots=0").bears(1, "On fire").
		do("take_cue on=A", 2, 2, 2, 2, 15).want("members.2.hp_now=46")
}

func TestTheWMPicksTheRiderWhoIsHit(t *testing.T) {
	patrol(t, "").set("members.2.creature=vehicle members.2.motorcycle=true").
		do("act who=G action=attack weapon=Sten on=A", 15, 3, 4, 9).
		do("take_cue on=B").want("members.2.hp_now=50 members.3.hp_now=43")
}

func TestABarrageIsOfferedAsItsRoundsCome(t *testing.T) {
	patrol(t, "").do("round", 20, 15, 10).
		do("act who=G action=barrage check=45 shots=1d3 damage=1d8", 1, 3, 1).
		offers(
			session.OfferedCue{Label: "Barrage: 1 volley, 3 shells of 1d8", NeedsTargets: true, DueIn: 2},
			session.OfferedCue{Label: "Barrage: the last volley, 1 shell of 1d8", NeedsTargets: true, DueIn: 3},
		).
		do("round").do("round").says("Now due").
		do("take_cue cue=1 on=A", 8, 14).want("members.2.hp_now=42")
}

func TestFirstAidStabilizesAndWithDiceHeals(t *testing.T) {
	patrol(t, "classes.1.name=Medic classes.1.level=4 skills.1.name=Heal skills.1.ranks=5").set("members.2.hp_now=-3").
		refuses("act who=G action=treat on=B", "not dying").
		do("act who=G action=treat on=A dice=1d6", 9).want("members.2.status=dying").
		do("act who=G action=treat on=A", 10).want("members.2.status=stable members.2.hp_now=-3").
		do("act who=G action=treat on=A dice=1d6", 10, 4).want("members.2.hp_now=3")
}

func TestAGroupChecksASkillThatFewOfThemHave(t *testing.T) {
	patrol(t, "skills.1.name=Spot skills.1.ranks=2").
		do("act who=G,A action=check skill=Spot dc=15 modifier=-2", 15, 15).reports("members.1.passed=true members.2.passed=false")
}

func TestAHitOnARiderIsNotPutDownToTheMotorcycle(t *testing.T) {
	patrol(t, "").set("members.2.creature=vehicle members.2.motorcycle=true").
		do("act who=G action=attack weapon=Sten on=A apply=false", 15, 3, 4).do("apply", 9).isTitled("7 to a rider of A").
		do("act who=G action=attack weapon=Sten on=A apply=false", 15, 1, 2).
		do("act who=G action=attack weapon=Sten on=B apply=false", 15, 1, 1).
		do("apply", 9).sumsUp("A: takes 0 (and 3 to a rider)", "B: takes 2")
}
