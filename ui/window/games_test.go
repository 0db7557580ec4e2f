package window

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"muster/ui/widgets"
)

// withTip lists what can be clicked and has the tip.
func (p *player) withTip(tip string) (found []fyne.Tappable) {
	p.walk(func(object fyne.CanvasObject, _ []fyne.CanvasObject) {
		if target, ok := object.(interface {
			fyne.Tappable
			Tip() string
		}); ok && target.Tip() == tip {
			found = append(found, target)
		}
	})
	return found
}

// starts picks from the New menu.
func starts(t *testing.T, search string) *player {
	return start(t).click("New").types(search).presses(fyne.KeyReturn)
}

func TestAWeirdWarsCharacterIsBuiltFromNothing(t *testing.T) {
	p := starts(t, "blank weird").fills("dex", "16").fills("int", "12").doesNotSee("Take a class").sees("|AC|13|", "|Reflex|+3|")
	p.fills("str", "10")
	p.fills("con", "10")
	p.fills("wis", "10")
	p.fills("cha", "10")
	p.click("Next", "Take a class", "Scout").sees("|Reflex|+5|", "|Skill points left|20|").has("hp=8")
	p.click("Skills", "Add skill").types("Hide").fills("skills.1.ranks", "4").sees("|Dexterity|", "|+7|Roll|65%|", "|Skill points left|16|")
	p.click("Kid").sees("|AC|14|", "|+11|Roll|85%|")
	p.click("Build", "Add class").types("Grunt").sees("|Level|2|", "|BAB|+1|")
}

func TestBenniesAreTokensToSpend(t *testing.T) {
	const tip = "Spend a bennie"
	p := start(t).click("Sample patrol").has("bennies=3 xp=15000")
	test.Tap(p.withTip(tip)[0])
	p.has("bennies=2 xp=15000")
	if len(p.withTip(tip)) != 2 {
		t.Errorf("%d bennies are showing, want 2", len(p.withTip(tip)))
	}
}

func TestAWeirdWarsFirefight(t *testing.T) {
	p := start(t).click("Sample patrol").sees("+8/+3 ranged, 2d8").fills("ac", "18").sees("Attack|55%")
	p.willRoll(10, 3, 4).click("Attack").sees("M1 Garand: 1 hit for 7").click("Burst").sees("is not automatic")
	p.enters("amount", "25").sees("Clobbered: only a partial action")
	p.willRoll(2).click("More", "Save against being stunned…")
	p.enters("dc", "15").sees("Stunned: no actions")
	p.willRoll(19).click("Shake it off")
	p.enters("amount", "26").sees("DYING")
	p.willRoll(10).click("End turn").sees("STABLE")
	test.Tap(p.withTip("Details, and Save to my book")[0])
	p.fills("weapons.1.bonus", "2").sees("+10/+5 ranged")
}

func TestTheWMsCalculatorsAreGroupedAndAnswerInASentence(t *testing.T) {
	p := start(t).click("Sample patrol", "Calculators").sees("AUTOMATIC FIRE", "FLAMETHROWERS", "ARMOR", "ARTILLERY", "MOTORCYCLES")
	p.click("Suppression…").enters("rounds", "8").sees("Everyone in the area makes a Will save against DC 15, at +2.")
}

func TestTheBodyDiagramFollowsTypingAndTakesHits(t *testing.T) {
	p := starts(t, "blank be67").fills("level", "4").sees("|Head|13/13|", "|Torso|15/15|").fills("dex", "16").sees("|Head|15/15|")
	p.click("Armor").fills("armor.all", "1").fills("armor.head", "3").sees("|Head|18/18|", "|L leg|17/17|")
	p.click("L arm").sees("Damage: Left arm").enters("amount", "16").sees("|LOST|0/16|", "MAIMED")
	p.willRoll(8).enters("amount", "5").sees("|Head|13/18|", "5 to the head")
	p.fills("amount", "2").click("Torso").sees("|Torso|16/18|").click("Restore", "Left arm").sees("|L arm|16/16|")
}

func TestTokensAreSpent(t *testing.T) {
	p := start(t).click("Sample gang", "Counter").sees("no tokens until initiative is rolled")
	p.willRoll(6, 1).click("Roll initiative").has("tokens=3")
	test.Tap(p.withTip("Spend a token")[0])
	p.click("Protect").enters("by", "2").has("initiative=5 ac=14")
	if len(p.withTip("Spend a token")) != 1 {
		t.Error("one token should be left")
	}
	p.click("Move", "A step away").has("distance=1 tokens=0")
}

func TestAQuickMonster(t *testing.T) {
	start(t).click("Quick monster").enters("name", "Ogre").enters("level", "4").willRoll(1, 2, 3, 4).enters("ac", "13").
		has("name=Ogre hp=10 ac=13").sees("|Head|16/16|")
}

func TestAMachoWomanBuysAndShoots(t *testing.T) {
	p := starts(t, "blank macho").fills("dex", "12").sees("|Points left|58|")
	p.click("Add skill").types("Shoot Two Guns").fills("skills.1.level", "2").sees("|Points left|48|", "|14|Roll|90.7%|")
	p.click("Equip")
	p.types("beretta")
	p.presses(fyne.KeyReturn)
	p.click("More").sees("|Two guns|It takes two identical guns.|")
	p.presses(fyne.KeyEscape)
	p.click("Equip").types("9mm").presses(fyne.KeyReturn).sees("|Enc|2|")
	p.willRoll(4, 4, 5, 4, 5, 5).click("More").sees("|Two guns|83.8%|").doesNotSee("Both barrels")
	p.click("Two guns").sees("1 hit for 2").has("weapons.2.loaded=14")
}

func TestNothingIsCutOffInASmallWindow(t *testing.T) {
	for _, samples := range []string{"Sample squad", "Sample patrol", "Sample gang", "Sample posse"} {
		p := start(t).click(samples)
		p.frame.Resize(fyne.NewSize(1024, 700))
		for _, tab := range p.doc().Game().Layout.Tabs {
			p.click(tab.Title).walk(func(object fyne.CanvasObject, parents []fyne.CanvasObject) {
				const padding = 7 // which a button gives up first
				if button, ok := object.(*widgets.Button); ok {
					room := parents[len(parents)-1].Size().Width - button.Position().X
					if min(room, button.Size().Width)+2*padding < button.MinSize().Width {
						t.Errorf("on %s, the button %+v does not fit", tab.Title, button.Face())
					}
				}
			})
		}
	}
}
