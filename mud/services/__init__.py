"""Optional services: Redis and MQTT. The game goes on when one is down."""
