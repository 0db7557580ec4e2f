package recon_test

import (
	"errors"
	"testing"

	"muster/internal/check"
	"muster/internal/sheetstest"
	"muster/sheets"
)

func TestShiftsAddUpAndStay(t *testing.T) {
	s := soldier(t, "mo=50 st=50 alignment=pacifist").
		Do("morale event=torture").
		Do("morale event=ambushed").
		Do("morale event=ambushed").
		Do("new_day").Want("mo_now=-20 mo=50 pt=25").
		Do("remove_shift shift=1").Want("mo_now=30")
	check.Text(t, s.Doc.Values().Get("mo_now").Working, "Morale 30 = base 50, Ambushed −10, Ambushed −10")
	s.Do("phobia").Do("reset_morale").Want("mo_now=40")
}

func TestWithoutAnAlignmentOnlyTheCommonRowsApply(t *testing.T) {
	soldier(t, "mo=50").
		Refuses("morale event=ambushed", "alignment").
		Do("morale event=show").Want("mo_now=55").
		Do("chow kind=rice cold=true").Want("mo_now=50")
}

func TestTheMDGivesSomeAmounts(t *testing.T) {
	soldier(t, "mo=50").
		Refuses("morale event=drugs", "amount").
		Refuses("morale event=show amount=9", "custom").
		Do("morale event=letter amount=-15").
		Do(`morale event=custom amount=3 name="Found a dog"`).Want(`mo_now=38 shifts.2.name="Found a dog"`)
}

func TestPromotionLastsThirtyDaysAndNeverStacks(t *testing.T) {
	soldier(t, "mo=50 alignment=opportunist").
		Do("morale event=promoted").
		Do("morale event=promoted").Want("mo_now=60").
		Do("wait minutes=43199").Want("mo_now=60").
		Do("wait minutes=1").Want("mo_now=50")
}

func TestAPhobiaHoldsWhileExposedAndAnHourMore(t *testing.T) {
	soldier(t, "mo=50").
		Refuses("leave_phobia", "not exposed").
		Do("phobia").
		Do("morale event=phobia").
		Do("wait minutes=500").Want("mo_now=40").
		Do("leave_phobia").
		Do("wait minutes=59").Want("mo_now=40").
		Do("phobia severe=true").Want("result.panicked=false").
		Do("wait minutes=59").Want("mo_now=30").
		Do("leave_phobia").
		Do("wait minutes=60").Want("mo_now=50")
}

func TestGrowensVariant(t *testing.T) {
	soldier(t, "mo=50").Refuses("survive_firefight", "by rank")
	soldier(t, "house.morale=by_rank drafted=true rank=Cook").Warns("pick a rank").
		Refuses("roll_attributes", "rank").
		Set("rank=Captain").
		Do("roll_attributes", 70, 63, 60, 6).Want("mo=56 in=11").
		Do("check attr=mo", 56).Want("result.reaction=").
		Do("check attr=mo", 57).Want("result.reaction=cover").
		Do("check attr=mo", 99).Want("result.reaction=withdrawal").
		Do("check attr=mo", 99).Want("result.reaction=rout").
		Do("survive_firefight", 5).Want("mo=61 in=11 pt=32").
		Do("check attr=mo", 99).Want("result.reaction=cover")
}

func TestColdAndDespisedWaitForTheNextMeal(t *testing.T) {
	soldier(t, `mo=50 alignment=idealistic despised="tuna fish"`).
		Do("chow kind=mci cold=true", 9, 1).
		Do("new_day").Want("mo_now=40").
		Do("chow kind=lrp", 1, 1, 100).Want("mo_now=40 result.spoiled=true").
		Do("chow kind=lrp", 1, 1, 89).Want("mo_now=50 result.spoiled=false")
	soldier(t, "mo=50 alignment=righteous").Do("chow kind=rice cold=true").Want("mo_now=50")
}

func TestTwoFavoritesAreStillFive(t *testing.T) {
	soldier(t, `mo=50 favorites="Beefsteak,Pound Cake"`).
		Do("chow", 65, 33).
		Do("chow", 65, 1).Want("mo_now=55")
}

func TestRationsAreCarriedAndEaten(t *testing.T) {
	soldier(t, "water=2 gear.1.count=3 gear.1.weight=0.1").
		Do("issue kind=mci", 1, 1).
		Do("issue kind=lrp", 1, 1).
		Do("issue kind=rice").
		Do("issue kind=lrp", 13, 1).Want("load=6.975").
		Do(`eat ration="beef hash"`, 95).Want("result.spoiled=true water=2 load=6.2875").
		Do("eat ration=3", 1).Want("water=0.5 load=5.6").
		Refuses("chow kind=lrp", "1.5 pints", "0.5").
		Do("eat").
		Do("eat").Want("load=0.3").
		Refuses("eat", "no ration")
}

func TestPickAny(t *testing.T) {
	soldier(t, "").
		Do(`issue kind=lrp pick_main="beef stew"`, 97, 100).Want(`result.main="Beef Stew" result.dessert="Orange Cereal Bar"`)
	s := soldier(t, `favorites="Chicken Stew" despised="Orange Cereal Bar"`)
	request := sheetstest.Request("issue kind=lrp", 97)
	request.Interactive = true
	_, _, err := s.Doc.Do(request)
	if question, asked := errors.AsType[*sheets.Question](err); !asked || question.Ask[0].Key != "pick_main" {
		t.Errorf("got %v, want to be asked for pick_main", err)
	}
	s.Do("issue kind=lrp", 97, 97).Want(`result.main="Chicken Stew" result.dessert="Coconut Bar"`)
}

func TestBarterGoesToTheLargerMargin(t *testing.T) {
	for want, faces := range map[string][]int{"first": {89, 70}, "second": {41, 20}, "tie": {40, 20}} {
		outcome, err := sheetstest.Game(t, "recon").Calculate(sheetstest.Request("barter al=60 other_al=40", faces...))
		if got := outcome.Result.Get("winner").Text; err != nil || got != want {
			t.Errorf("with %v the winner is %q (%v), want %s", faces, got, err, want)
		}
	}
}

func TestOnlyOneWhoFearsWhatWasMetFacesHisPhobia(t *testing.T) {
	soldier(t, "mo=50 phobia=Snakes").Refuses("phobia met=Clowns", "no fear of clowns").Do("phobia met=snakes").Want("mo_now=40")
	soldier(t, "mo=50 phobia=Leeches").Do("phobia met=Leeches severe=true").Want("mo_now=30")
	soldier(t, "mo=50").Refuses("phobia met=Snakes", "no fear of snakes")
}

func TestAnEventNamesTheAlignmentOnlyIfThatDecidesIt(t *testing.T) {
	s := soldier(t, "mo=50 alignment=karmic")
	check.Text(t, s.Do("morale event=ambushed").Outcome.Text, "Ambushed: −5, for his karmic alignment.")
	check.Text(t, s.Do("morale event=show").Outcome.Text, ": +5.")
}
