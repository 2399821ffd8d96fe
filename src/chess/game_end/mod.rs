//! How a game ends: draws, claims, and whether a mate can still happen.
