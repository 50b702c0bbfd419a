# terraform-aws-modules/ecs/aws//modules/cluster, versions 5 to 7. Version 5 calls the name `cluster_name`.

variable "name" { default = var.cluster_name }
variable "cluster_name" { default = "" }
variable "autoscaling_capacity_providers" { default = {} }
variable "capacity_providers" { default = {} }

resource "aws_ecs_capacity_provider" "this" {
  for_each                    = merge(var.autoscaling_capacity_providers, var.capacity_providers)
  name                        = try(coalesce(each.value.name), each.key)
  auto_scaling_group_provider = try(each.value.auto_scaling_group_provider, each.value)
}

output "name" { value = var.name }
output "arn" { value = "arn:aws:ecs:FILL_IN:FILL_IN:cluster/${var.name}" }
output "autoscaling_capacity_providers" { value = aws_ecs_capacity_provider.this }
output "capacity_providers" { value = aws_ecs_capacity_provider.this }
