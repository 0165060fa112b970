package desktop

const opener = "open"

// inhibitor keeps the display on too, since the wall is on it.
func inhibitor() []string { return []string{"caffeinate", "-d", "-i"} }

// onDesktop goes by the Terminal that a double click opens, and that launchd's jobs lack.
func onDesktop() bool { return Interactive() }
