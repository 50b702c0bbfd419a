# terraform-aws-modules/ecs/aws, versions 4 to 7. Version 4 has no services.

variable "create" { default = true }
variable "cluster_name" { default = "" }
variable "services" { default = {} }
variable "autoscaling_capacity_providers" { default = {} }
variable "capacity_providers" { default = {} }

module "cluster" {
  source                         = "terraform-aws-modules/ecs/aws//modules/cluster"
  name                           = var.cluster_name
  autoscaling_capacity_providers = var.autoscaling_capacity_providers
  capacity_providers             = var.capacity_providers
}

module "service" {
  source      = "terraform-aws-modules/ecs/aws//modules/service"
  for_each    = { for key, service in var.services : key => service if var.create }
  name        = try(coalesce(each.value.name), each.key)
  cluster_arn = module.cluster.arn

  create                        = try(each.value.create, null)
  create_service                = try(each.value.create_service, null)
  enable_autoscaling            = try(each.value.enable_autoscaling, null)
  scheduling_strategy           = try(each.value.scheduling_strategy, null)
  desired_count                 = try(each.value.desired_count, null)
  autoscaling_min_capacity      = try(each.value.autoscaling_min_capacity, null)
  autoscaling_max_capacity      = try(each.value.autoscaling_max_capacity, null)
  autoscaling_policies          = try(each.value.autoscaling_policies, null)
  autoscaling_scheduled_actions = try(each.value.autoscaling_scheduled_actions, null)
  autoscaling_suspended_state   = try(each.value.autoscaling_suspended_state, null)
  cpu                           = try(each.value.cpu, null)
  memory                        = try(each.value.memory, null)
  runtime_platform              = try(each.value.runtime_platform, null)
  deployment_controller         = try(each.value.deployment_controller, null)
  deployment_configuration      = try(each.value.deployment_configuration, null)
  capacity_provider_strategy    = try(each.value.capacity_provider_strategy, null)
  ordered_placement_strategy    = try(each.value.ordered_placement_strategy, null)
  launch_type                   = try(each.value.launch_type, null)

  deployment_minimum_healthy_percent = try(each.value.deployment_minimum_healthy_percent, null)
  deployment_maximum_percent         = try(each.value.deployment_maximum_percent, null)
}

output "cluster_name" { value = var.cluster_name }
output "cluster_arn" { value = module.cluster.arn }
output "cluster_id" { value = module.cluster.arn }
output "autoscaling_capacity_providers" { value = module.cluster.capacity_providers }
output "capacity_providers" { value = module.cluster.capacity_providers }
output "services" { value = module.service }
