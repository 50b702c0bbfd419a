# cloudposse/ecs-cloudwatch-sns-alarms/aws, version 0, which makes the alarms for ecs-cloudwatch-autoscaling.

variable "context" { default = {} }
variable "enabled" { default = try(coalesce(var.context.enabled), true) }
variable "cluster_name" {}
variable "service_name" { default = "" }
variable "cpu_utilization_high_threshold" { default = 80 }
variable "cpu_utilization_high_period" { default = 300 }
variable "cpu_utilization_high_evaluation_periods" { default = 1 }
variable "cpu_utilization_high_alarm_actions" { default = [] }
variable "cpu_utilization_low_threshold" { default = 20 }
variable "cpu_utilization_low_period" { default = 300 }
variable "cpu_utilization_low_evaluation_periods" { default = 1 }
variable "cpu_utilization_low_alarm_actions" { default = [] }
variable "memory_utilization_high_threshold" { default = 80 }
variable "memory_utilization_high_period" { default = 300 }
variable "memory_utilization_high_evaluation_periods" { default = 1 }
variable "memory_utilization_high_alarm_actions" { default = [] }
variable "memory_utilization_low_threshold" { default = 20 }
variable "memory_utilization_low_period" { default = 300 }
variable "memory_utilization_low_evaluation_periods" { default = 1 }
variable "memory_utilization_low_alarm_actions" { default = [] }

locals {
  alarms = ["cpu_utilization_high", "cpu_utilization_low", "memory_utilization_high", "memory_utilization_low"]
}

resource "aws_cloudwatch_metric_alarm" "this" {
  for_each            = toset([for alarm in local.alarms : alarm if var.enabled])
  namespace           = "AWS/ECS"
  metric_name         = startswith(each.key, "cpu") ? "CPUUtilization" : "MemoryUtilization"
  dimensions          = { ClusterName = var.cluster_name, ServiceName = var.service_name }
  statistic           = "Average"
  comparison_operator = endswith(each.key, "high") ? "GreaterThanThreshold" : "LessThanThreshold"
  threshold           = var["${each.key}_threshold"]
  period              = var["${each.key}_period"]
  evaluation_periods  = var["${each.key}_evaluation_periods"]
  alarm_actions       = var["${each.key}_alarm_actions"]
}
