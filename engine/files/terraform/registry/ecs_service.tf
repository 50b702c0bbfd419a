# terraform-aws-modules/ecs/aws//modules/service. Its defaults are the same in versions 5 to 7.
# In these files a null input takes its default, and `registry.major_version` is the version that the call asks for.

variable "create" { default = true }
variable "create_service" { default = true }
variable "enable_autoscaling" { default = true }
variable "scheduling_strategy" { default = "REPLICA" }
variable "name" {}
variable "cluster_arn" {}
variable "desired_count" { default = 1 }
variable "autoscaling_min_capacity" { default = 1 }
variable "autoscaling_max_capacity" { default = 10 }
variable "autoscaling_scheduled_actions" { default = {} }
variable "autoscaling_suspended_state" { default = null }
variable "cpu" { default = 1024 }
variable "memory" { default = 2048 }
variable "runtime_platform" { default = null }
variable "deployment_controller" { default = null }
variable "deployment_configuration" { default = null }
variable "capacity_provider_strategy" { default = {} }
variable "ordered_placement_strategy" { default = [] }
variable "launch_type" { default = "FARGATE" }
variable "deployment_minimum_healthy_percent" { default = 66 }
variable "deployment_maximum_percent" { default = 200 }

variable "autoscaling_policies" {
  default = {
    for name, metric in { cpu = "CPU", memory = "Memory" } : name => {
      policy_type = "TargetTrackingScaling"
      target_tracking_scaling_policy_configuration = {
        predefined_metric_specification = { predefined_metric_type = "ECSServiceAverage${metric}Utilization" }
      }
    }
  }
}

locals {
  exists = var.create && var.create_service
  scales = local.exists && var.enable_autoscaling && var.scheduling_strategy != "DAEMON"
  id     = "service/${try(split("/", var.cluster_arn)[1], var.cluster_arn)}/${var.name}"

  tracking_defaults = { target_value = 75, scale_out_cooldown = 60, scale_in_cooldown = 300 }
}

resource "aws_ecs_service" "this" {
  count                      = local.exists ? 1 : 0
  name                       = var.name
  task_definition            = aws_ecs_task_definition.this.arn
  deployment_controller      = var.deployment_controller
  deployment_configuration   = var.deployment_configuration
  capacity_provider_strategy = [for strategy in var.capacity_provider_strategy : strategy]
  ordered_placement_strategy = [for strategy in var.ordered_placement_strategy : strategy]
  launch_type                = var.launch_type

  deployment_minimum_healthy_percent = var.deployment_minimum_healthy_percent
  deployment_maximum_percent         = var.deployment_maximum_percent

  lifecycle {
    ignore_changes = [desired_count]
  }
}

resource "aws_ecs_task_definition" "this" {
  cpu              = var.cpu
  memory           = var.memory
  runtime_platform = var.runtime_platform
}

resource "aws_appautoscaling_target" "this" {
  count             = local.scales ? 1 : 0
  service_namespace = "ecs"
  resource_id       = local.id
  suspended_state   = var.autoscaling_suspended_state

  # The limits are widened to take in the desired count, so a minimum of 3 is 1 unless that is given too.
  min_capacity = min(var.autoscaling_min_capacity, var.desired_count)
  max_capacity = max(var.autoscaling_max_capacity, var.desired_count)
}

resource "aws_appautoscaling_policy" "this" {
  for_each    = { for key, policy in var.autoscaling_policies : key => policy if local.scales }
  name        = try(coalesce(each.value.name), each.key)
  resource_id = aws_appautoscaling_target.this[0].resource_id
  policy_type = try(coalesce(each.value.policy_type), "TargetTrackingScaling")

  step_scaling_policy_configuration       = try(each.value.step_scaling_policy_configuration, null)
  predictive_scaling_policy_configuration = try(each.value.predictive_scaling_policy_configuration, null)

  # Version 5 drops these settings where the type is left out.
  target_tracking_scaling_policy_configuration = (
    try(coalesce(each.value.policy_type), registry.major_version > 5 ? "TargetTrackingScaling" : "") == "TargetTrackingScaling"
    ? merge(local.tracking_defaults, {
      for name, value in each.value.target_tracking_scaling_policy_configuration : name => value
      if !contains(keys(local.tracking_defaults), name) || value != null
    })
    : null
  )
}

resource "aws_appautoscaling_scheduled_action" "this" {
  for_each    = { for key, action in var.autoscaling_scheduled_actions : key => action if local.scales }
  name        = try(coalesce(each.value.name), each.key)
  resource_id = aws_appautoscaling_target.this[0].resource_id
  schedule    = each.value.schedule
  start_time  = try(each.value.start_time, null)
  end_time    = try(each.value.end_time, null)
  timezone    = try(each.value.timezone, null)

  scalable_target_action {
    min_capacity = try(each.value.min_capacity, null)
    max_capacity = try(each.value.max_capacity, null)
  }
}

output "name" { value = one(aws_ecs_service.this[*].name) }
output "autoscaling_policies" { value = aws_appautoscaling_policy.this }
