package window

import "testing"

// Bannister has Morale 49, and fears snakes. Tolliver has 54, and fears deep water.
func TestTheSquadIsAskedWhatPhobiaItHasMet(t *testing.T) {
	p := gm(start(t), "recon").click("Other", "Phobia…", "Exposed to it, −10…").types("snakes").presses("Return")
	p.atTable("members.1.mo_now=39 members.2.mo_now=54")
}

func TestTheSquadChecksASkillThatOnlyALaterMemberHas(t *testing.T) {
	p := gm(start(t), "recon").click("Other", "Skill check…").fills("modifier", "-100")
	p.willRoll(1).click("Medic").sees("fails Medic")
}

func TestAnAmbushOffersItsMoraleInOneClick(t *testing.T) {
	p := gm(start(t), "recon").click("Start a fight").rolls("Ambush", 10, 1, 1, 1, 2, 4, 3, 2, 1).atTable("members.1.mo_now=49")
	p.click(p.starting("Morale for the squad")).atTable("members.1.mo_now=44 members.2.mo_now=44")
}
