# cloudposse/ecs-cloudwatch-autoscaling/aws, versions 0 and 1. Up to 0.7.5 it takes one adjustment each way, and after
# that a list of steps. It makes no alarms.

variable "context" { default = {} }
variable "enabled" { default = try(coalesce(var.context.enabled), true) }
variable "cluster_name" {}
variable "service_name" {}
variable "min_capacity" { default = 1 }
variable "max_capacity" { default = 2 }
variable "scale_up_cooldown" { default = 60 }
variable "scale_down_cooldown" { default = 300 }
variable "scale_up_adjustment" { default = 1 }
variable "scale_down_adjustment" { default = -1 }

variable "scale_up_step_adjustments" {
  default = [{ metric_interval_lower_bound = 0, scaling_adjustment = var.scale_up_adjustment }]
}

variable "scale_down_step_adjustments" {
  default = [{ metric_interval_upper_bound = 0, scaling_adjustment = var.scale_down_adjustment }]
}

locals {
  directions = {
    up   = { cooldown = var.scale_up_cooldown, step_adjustment = var.scale_up_step_adjustments }
    down = { cooldown = var.scale_down_cooldown, step_adjustment = var.scale_down_step_adjustments }
  }
}

resource "aws_appautoscaling_target" "default" {
  count             = var.enabled ? 1 : 0
  service_namespace = "ecs"
  resource_id       = "service/${var.cluster_name}/${var.service_name}"
  min_capacity      = var.min_capacity
  max_capacity      = var.max_capacity
}

resource "aws_appautoscaling_policy" "scale" {
  for_each    = { for name, direction in local.directions : name => direction if var.enabled }
  resource_id = aws_appautoscaling_target.default[0].resource_id
  policy_type = "StepScaling"

  step_scaling_policy_configuration = merge(each.value, {
    adjustment_type         = "ChangeInCapacity"
    metric_aggregation_type = "Average"
  })
}

output "scale_up_policy_arn" { value = try(aws_appautoscaling_policy.scale["up"].arn, "") }
output "scale_down_policy_arn" { value = try(aws_appautoscaling_policy.scale["down"].arn, "") }
