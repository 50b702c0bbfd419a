# cloudposse/ec2-autoscale-group/aws, version 0. Unless told not to, it makes two simple policies and their alarms.

variable "context" { default = {} }
variable "enabled" { default = try(coalesce(var.context.enabled), true) }
variable "name" { default = null }
variable "min_size" {}
variable "max_size" {}
variable "enable_monitoring" { default = true }
variable "default_cooldown" { default = 300 }
variable "protect_from_scale_in" { default = false }
variable "suspended_processes" { default = [] }
variable "target_group_arns" { default = [] }
variable "load_balancers" { default = [] }
variable "mixed_instances_policy" { default = null }
variable "warm_pool" { default = null }
variable "autoscaling_policies_enabled" { default = true }
variable "default_alarms_enabled" { default = true }
variable "custom_alarms" { default = {} }
variable "scale_up_scaling_adjustment" { default = 1 }
variable "scale_up_adjustment_type" { default = "ChangeInCapacity" }
variable "scale_up_policy_type" { default = "SimpleScaling" }
variable "scale_up_cooldown_seconds" { default = 300 }
variable "scale_down_scaling_adjustment" { default = -1 }
variable "scale_down_adjustment_type" { default = "ChangeInCapacity" }
variable "scale_down_policy_type" { default = "SimpleScaling" }
variable "scale_down_cooldown_seconds" { default = 300 }
variable "cpu_utilization_high_threshold_percent" { default = 90 }
variable "cpu_utilization_high_evaluation_periods" { default = 2 }
variable "cpu_utilization_high_period_seconds" { default = 300 }
variable "cpu_utilization_high_statistic" { default = "Average" }
variable "cpu_utilization_low_threshold_percent" { default = 10 }
variable "cpu_utilization_low_evaluation_periods" { default = 2 }
variable "cpu_utilization_low_period_seconds" { default = 300 }
variable "cpu_utilization_low_statistic" { default = "Average" }

locals {
  scales = var.enabled && var.autoscaling_policies_enabled
}

resource "aws_launch_template" "default" {
  monitoring = { enabled = var.enable_monitoring }
}

resource "aws_autoscaling_group" "default" {
  count                  = var.enabled ? 1 : 0
  name_prefix            = var.name
  min_size               = var.min_size
  max_size               = var.max_size
  default_cooldown       = var.default_cooldown
  protect_from_scale_in  = var.protect_from_scale_in
  suspended_processes    = var.suspended_processes
  target_group_arns      = var.target_group_arns
  load_balancers         = var.load_balancers
  mixed_instances_policy = var.mixed_instances_policy
  warm_pool              = var.warm_pool
  launch_template        = { id = aws_launch_template.default.id }
}

resource "aws_autoscaling_policy" "scale" {
  for_each               = toset([for direction in ["up", "down"] : direction if local.scales])
  autoscaling_group_name = aws_autoscaling_group.default[0].name
  policy_type            = var["scale_${each.key}_policy_type"]
  adjustment_type        = var["scale_${each.key}_adjustment_type"]
  scaling_adjustment     = var["scale_${each.key}_scaling_adjustment"]
  cooldown               = var["scale_${each.key}_cooldown_seconds"]
}

resource "aws_cloudwatch_metric_alarm" "cpu" {
  for_each            = { for level, direction in { high = "up", low = "down" } : level => direction if local.scales && var.default_alarms_enabled }
  namespace           = "AWS/EC2"
  metric_name         = "CPUUtilization"
  dimensions          = { AutoScalingGroupName = aws_autoscaling_group.default[0].name }
  comparison_operator = each.key == "high" ? "GreaterThanOrEqualToThreshold" : "LessThanOrEqualToThreshold"
  threshold           = var["cpu_utilization_${each.key}_threshold_percent"]
  evaluation_periods  = var["cpu_utilization_${each.key}_evaluation_periods"]
  period              = var["cpu_utilization_${each.key}_period_seconds"]
  statistic           = var["cpu_utilization_${each.key}_statistic"]
  alarm_actions       = [aws_autoscaling_policy.scale[each.value].arn]
}

resource "aws_cloudwatch_metric_alarm" "custom" {
  for_each            = { for key, alarm in var.custom_alarms : key => alarm if var.enabled }
  alarm_name          = each.value.alarm_name
  namespace           = each.value.namespace
  metric_name         = each.value.metric_name
  dimensions          = { (each.value.dimensions_name) = each.value.dimensions_target }
  comparison_operator = each.value.comparison_operator
  threshold           = each.value.threshold
  evaluation_periods  = each.value.evaluation_periods
  period              = each.value.period
  statistic           = try(each.value.statistic, null)
  extended_statistic  = try(each.value.extended_statistic, null)
  treat_missing_data  = try(each.value.treat_missing_data, null)
  alarm_actions       = each.value.alarm_actions
}

output "autoscaling_group_id" { value = one(aws_autoscaling_group.default[*].id) }
output "autoscaling_group_name" { value = one(aws_autoscaling_group.default[*].name) }
output "autoscaling_group_arn" { value = one(aws_autoscaling_group.default[*].arn) }
output "autoscaling_policy_scale_up_arn" { value = try(aws_autoscaling_policy.scale["up"].arn, "") }
output "autoscaling_policy_scale_down_arn" { value = try(aws_autoscaling_policy.scale["down"].arn, "") }
