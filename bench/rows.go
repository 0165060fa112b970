package main

// A row is one line of the table.
type row struct {
	work, measure string
	// against is whom the hub's ratio is to, if anyone.
	against contender
	// limit is the most that the ratio, or else the figure, may be. Zero is no target.
	limit float64
}

// bestPeer stands for whichever peer had the least figure in a pair.
const bestPeer contender = "the best peer"

// rows are in the order in which they are declared.
var rows []*row

func newRow(work, measure string, limit float64, against contender) *row {
	rows = append(rows, &row{work: work, measure: measure, limit: limit, against: against})
	return rows[len(rows)-1]
}

const (
	fewRooms   = "50 rooms of 4, 200 moves/s"
	manyRooms  = "500 rooms of 4, 2,000 moves/s"
	busyRooms  = "500 rooms of 4, 8,000 moves/s"
	idleRooms  = "2,500 rooms of 4, 2,000 moves/s"
	syncRooms  = "500 rooms of 4, 2,000 moves/s, embedded store"
	smallCrowd = "500 spectators, 10 moves/s"
	largeCrowd = "5,000 spectators, 10 moves/s"
	mixedCrowd = "5,000 spectators, and 100 rooms beside"
	rushCrowd  = "5,000 spectators, 100 moves/s"
	seated     = "10,000 seated connections"
	bigLadder  = "A ladder of 1,000 on two hubs"
)

var (
	fewRoomsCPU = newRow(fewRooms, "CPU a move, µs", 0, "")
	fewRoomsP99 = newRow(fewRooms, "p99, ms", 0, "")
	roomsCPU    = newRow(manyRooms, "CPU a move, µs", 0.7, centrifugeRedis)
	roomsP99    = newRow(manyRooms, "p99, ms", 10, "")
	roomsBytes  = newRow(manyRooms, "bytes a delivery", 0, "")
	busyP99     = newRow(busyRooms, "p99, ms", 1, centrifugeRedis)
	busyCPU     = newRow(busyRooms, "CPU a move, µs", 0, centrifugeRedis)
	sparseCPU   = newRow(idleRooms, "CPU a move, µs", 0, "")
	sparseP99   = newRow(idleRooms, "p99, ms", 0, "")
	embeddedP99 = newRow(syncRooms, "p99, ms", 25, "")

	smallCrowdCPU = newRow(smallCrowd, "CPU a delivery, µs", 0, "")
	smallCrowdLag = newRow(smallCrowd, "last spectator's lag, p99, ms", 0, "")
	crowdCPU      = newRow(largeCrowd, "CPU a delivery, µs", 0.9, bestPeer)
	crowdLag      = newRow(largeCrowd, "last spectator's lag, p99, ms", 0, "")
	besideP99     = newRow(mixedCrowd, "small rooms' p99, ms", 25, "")
	watchedP99    = newRow(mixedCrowd, "watched players' p99, ms", 25, "")
	rushLag       = newRow(rushCrowd, "last spectator's lag, p99, ms", 150, "")
	// A lag that is one sweep varies by a tenth or two from one second to the next.
	rushGrowth = newRow(rushCrowd, "its median in the last third, over that in the first", 1.25, "")

	residentMemory = newRow(seated, "resident KiB each", 0.7, centrifugeRedis)
	liveMemory     = newRow(seated, "live heap and stack KiB each", 0.7, centrifugeRedis)

	ladderPaired   = newRow(bigLadder, "start, pair and answer, ms", 200, "")
	ladderSeated   = newRow(bigLadder, "until all have their table, ms", 1000, "")
	ladderTraffic  = newRow(bigLadder, "KB/s to the busiest pupil", 5, "")
	ladderReopened = newRow(bigLadder, "opening on a fresh hub, ms", 500, "")
)
