# terraform-aws-modules/autoscaling/aws, versions 6 to 9. It adds no defaults within a policy or a schedule.

variable "create" { default = true }
variable "create_scaling_policy" { default = true }
variable "create_schedule" { default = true }
variable "name" {}
variable "use_name_prefix" { default = true }
variable "min_size" {}
variable "max_size" {}
variable "desired_capacity" { default = null }
variable "ignore_desired_capacity_changes" { default = false }
variable "create_launch_template" { default = true }
variable "enable_monitoring" { default = true }
variable "desired_capacity_type" { default = null }
variable "default_cooldown" { default = null }
variable "default_instance_warmup" { default = null }
variable "protect_from_scale_in" { default = false }
variable "suspended_processes" { default = [] }
variable "target_group_arns" { default = [] }
variable "traffic_source_attachments" { default = {} }
variable "mixed_instances_policy" { default = null }
variable "warm_pool" { default = null }
variable "initial_lifecycle_hooks" { default = [] }
variable "autoscaling_group_tags" { default = {} }
variable "scaling_policies" { default = {} }
variable "schedules" { default = {} }

resource "aws_launch_template" "this" {
  count      = var.create_launch_template ? 1 : 0
  monitoring = { enabled = var.enable_monitoring }
}

resource "aws_autoscaling_group" "this" {
  count                   = var.create ? 1 : 0
  name                    = var.use_name_prefix ? null : var.name
  name_prefix             = var.use_name_prefix ? var.name : null
  min_size                = var.min_size
  max_size                = var.max_size
  desired_capacity        = var.ignore_desired_capacity_changes ? null : var.desired_capacity
  launch_template         = [for template in aws_launch_template.this : { id = template.id }]
  desired_capacity_type   = var.desired_capacity_type
  default_cooldown        = var.default_cooldown
  default_instance_warmup = var.default_instance_warmup
  protect_from_scale_in   = var.protect_from_scale_in
  suspended_processes     = var.suspended_processes
  target_group_arns       = concat(tolist(var.target_group_arns), keys(var.traffic_source_attachments))
  mixed_instances_policy  = var.mixed_instances_policy
  warm_pool               = var.warm_pool
  initial_lifecycle_hook  = var.initial_lifecycle_hooks
  tag                     = [for key in keys(var.autoscaling_group_tags) : { key = key }]
}

resource "aws_autoscaling_policy" "this" {
  for_each               = { for key, policy in var.scaling_policies : key => policy if var.create && var.create_scaling_policy }
  name                   = try(coalesce(each.value.name), each.key)
  autoscaling_group_name = aws_autoscaling_group.this[0].name

  enabled                          = try(each.value.enabled, null)
  policy_type                      = try(each.value.policy_type, null)
  adjustment_type                  = try(each.value.adjustment_type, null)
  scaling_adjustment               = try(each.value.scaling_adjustment, null)
  cooldown                         = try(each.value.cooldown, null)
  estimated_instance_warmup        = try(each.value.estimated_instance_warmup, null)
  min_adjustment_magnitude         = try(each.value.min_adjustment_magnitude, null)
  metric_aggregation_type          = try(each.value.metric_aggregation_type, null)
  step_adjustment                  = try(each.value.step_adjustment, null)
  target_tracking_configuration    = try(each.value.target_tracking_configuration, null)
  predictive_scaling_configuration = try(each.value.predictive_scaling_configuration, null)
}

resource "aws_autoscaling_schedule" "this" {
  for_each               = { for key, schedule in var.schedules : key => schedule if var.create && var.create_schedule }
  scheduled_action_name  = each.key
  autoscaling_group_name = aws_autoscaling_group.this[0].name

  min_size         = try(each.value.min_size, null)
  max_size         = try(each.value.max_size, null)
  desired_capacity = try(each.value.desired_capacity, null)
  recurrence       = try(each.value.recurrence, null)
  start_time       = try(each.value.start_time, null)
  end_time         = try(each.value.end_time, null)
  time_zone        = try(each.value.time_zone, null)
}

output "autoscaling_group_id" { value = one(aws_autoscaling_group.this[*].id) }
output "autoscaling_group_name" { value = one(aws_autoscaling_group.this[*].name) }
output "autoscaling_group_arn" { value = one(aws_autoscaling_group.this[*].arn) }
output "autoscaling_policy_arns" { value = { for key, policy in aws_autoscaling_policy.this : key => policy.arn } }
