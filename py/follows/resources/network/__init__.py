"""The pretrained network: how it is fetched, reduced and stored."""
