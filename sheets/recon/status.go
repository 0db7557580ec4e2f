package recon

import "muster/rules/recon"

// IsDown counts shock too, which lasts until he is treated.
func (s *soldier) IsDown() bool {
	status := s.status()
	return status == recon.Shock || status == recon.Unconscious || status == recon.Dead
}

func (s *soldier) IsDead() bool { return s.status() == recon.Dead }

// EnterStatus changes his wounds so that the rules give a status, if his Strength allows it.
func (s *soldier) EnterStatus(key string) bool {
	if !s.st.Known {
		return false
	}
	status, trial := recon.Status(key), s.body()
	trial.Wounds, trial.Ruled = new(s.wounds), ""
	trial.Dead = status == recon.Dead
	trial.Bleeding = status == recon.Shock
	trial.Stabilized = false
	if status == recon.Stable {
		trial.Stabilize()
	}
	trial.Settle()
	// At 0 Strength, to be stable is to have the death clock stopped. He does not wake for that.
	clockStopped := status == recon.Stable && trial.Status() == recon.Unconscious
	if trial.Status() != status && !clockStopped {
		return false
	}
	s.wounds = *trial.Wounds
	return true
}
