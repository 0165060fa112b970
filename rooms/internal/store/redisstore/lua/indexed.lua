#!lua flags=allow-oom
-- KEYS: index. Returns the fields and values that haven't expired.
return prune(KEYS[1], redis.call('HGETALL', KEYS[1]), clock())
