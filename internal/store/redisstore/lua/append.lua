#!lua
-- KEYS: a log for each append. ARGV: the channels' suffix, then each append's after and data.
-- Returns each one's number, or a refusal.
-- Numbers are spelt here, since Lua and Redis would take them for floats, which is slow.
local now = clock()
local nowText = string.format('%d', now)

local function append(log, after, data)
  local last = redis.pcall('LINDEX', log, '-1')
  if not last then return ABSENT end
  local keep, lastSeq, lastTime, prev = parse(last)
  if not keep then return MALFORMED end
  if after ~= '0' and after ~= lastSeq then return MOVED end

  local seq, before = lastSeq + 1, tonumber(lastTime)
  local entry = element(keep, string.format('%d', seq), now >= before and nowText or lastTime, prev, data)
  redis.call('RPUSH', log, entry)
  if now - now % grace(keep) > before then renew(log, keep, now) end
  redis.call('SPUBLISH', log .. ARGV[1], entry)
  return seq
end

local results = {}
for i = 1, (#ARGV - 1) / 2 do
  results[i] = append(KEYS[i], ARGV[2 * i], ARGV[2 * i + 1])
end
return results
