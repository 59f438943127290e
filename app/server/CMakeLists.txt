add_custom_target(creel-server)
