/** A scalable target and a CPU policy. Each argument is an expression. */
export const scalingOf = ({
  id = '"service/shop/web"',
  min = 2,
  max = 20,
  target = 55,
  meta = "",
  index = "",
} = {}) => `
resource "aws_appautoscaling_target" "web" {
  ${meta}
  service_namespace  = "ecs"
  scalable_dimension = "ecs:service:DesiredCount"
  resource_id        = ${id}
  min_capacity       = ${min}
  max_capacity       = ${max}
}

resource "aws_appautoscaling_policy" "cpu" {
  ${meta}
  name               = "cpu"
  policy_type        = "TargetTrackingScaling"
  service_namespace  = aws_appautoscaling_target.web${index}.service_namespace
  scalable_dimension = aws_appautoscaling_target.web${index}.scalable_dimension
  resource_id        = aws_appautoscaling_target.web${index}.resource_id
  target_tracking_scaling_policy_configuration {
    target_value = ${target}
    predefined_metric_specification {
      predefined_metric_type = "ECSServiceAverageCPUUtilization"
    }
  }
}
`;
