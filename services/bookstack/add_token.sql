INSERT INTO api_tokens (name, token_id, secret, user_id, expires_at, created_at, updated_at)
VALUES ('arena', $token_id, $secret_hash, $user_id, '2999-01-01', NOW(), NOW())
ON DUPLICATE KEY UPDATE secret = VALUES(secret), user_id = VALUES(user_id);
